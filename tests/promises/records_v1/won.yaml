format: tickclash-record
version: 1
key: 15861778351583318625
bot: random
packs:
  - {id: base, hash: 737083809586075222}
  - {id: pack, hash: 6326649079928608792}
  - {id: second, hash: 3112201515698720010}
build: knight/fencer/mage
seed: 390
difficulty: 1
reached: {outcome: won, act: 1, floor: 5, floors: 5, hp: 52, gold: 14}
choices:
  - {discard: smoke, at: 0}
  - {option: Hone, at: 0}
  - {option: Hone, at: 0}
  - {option: Swear, at: 0}
  - continue
  - {travel: fight, at: 0, hp: 62}
  - {deploy: "", at: 0}
  - {answer: Wait}
  - {play: sift}
  - {answer: cut}
  - {answer: cut+}
  - {play: ember, target: imp}
  - skip
  - {play: shuffle_off, choose: cut+}
  - {play: ember, target: imp}
  - {play: sift}
  - {answer: notch}
  - {answer: wind}
  - {play: cut, target: imp}
  - {play: cut, target: imp}
  - {option: Kit, at: 1}
  - {option: Kit, at: 1}
  - {take: shuffle_off, at: 0, item: 1}
  - continue
  - {discard: dart, at: 1}
  - {travel: fight, at: 0, hp: 56}
  - {deploy: page, at: 1}
  - {answer: Brace}
  - {play: cut+, target: imp}
  - {use: dart, target: imp_2}
  - {play: duck}
  - {play: sift}
  - {answer: shuffle_off}
  - {answer: cut}
  - {play: wind, target: imp_2, ticks: 3}
  - {play: shuffle_off, choose: notch}
  - {play: cut, target: urn}
  - {play: ember, target: imp}
  - {play: sift}
  - {answer: duck}
  - {play: wind, target: imp, ticks: 3}
  - {option: Coin, at: 0}
  - {option: Kit, at: 1}
  - {option: Wider, at: 2}
  - {take: shuffle_off, at: 2, item: 1}
  - {take: dart, at: 1}
  - {take: ember, at: 0, item: 1}
  - {option: Hone, at: 0}
  - {discard: dart, at: 1}
  - {take: finish, at: 0, item: 1}
  - {pick: sift, at: 7}
  - {discard: dart, at: 0}
  - {option: Hone, at: 0}
  - continue
  - {travel: shop, at: 0, hp: 58}
  - {buy: shuffle_off, at: 1}
  - {remove: duck, at: 3}
  - continue
  - {travel: rest, at: 0, hp: 58}
  - continue
  - {travel: boss, at: 0, hp: 58}
  - {deploy: "", at: 0}
  - {answer: Brace}
  - {play: sift}
  - done
  - {play: cut+, target: matron}
  - skip
  - {play: finish+, target: matron}
  - {play: shuffle_off, choose: wind}
  - {play: shuffle_off, choose: cut}
  - skip
  - {play: notch, target: matron}
  - skip
  - {play: shuffle_off, choose: cut}
  - {play: ember, target: matron}
  - skip
  - {play: shuffle_off, choose: shuffle_off}
  - {play: sift}
  - done
  - {play: cut+, target: matron}
  - {play: shuffle_off, choose: ember}
  - {play: ember, target: matron}
  - {play: shuffle_off, choose: notch}
  - {play: shuffle_off, choose: finish+}
  - skip
  - {play: ember, target: matron}
end: here
