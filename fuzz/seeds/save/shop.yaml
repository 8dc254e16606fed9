format: tickclash-run
version: 1
key: 3
build: {class: strength, specialization: juggernaut, secondary: dexterity}
seed: 3
difficulty: 1
hp: 78
max_hp: 78
gold: 259
level: 5
xp: 0
deck: [strike, strike, strike, guard, guard, slam, stab, guard, sleight, bandage, slam, quake]
relics: [thick_skin, signet, crown]
roster: [{id: hound, hp: 0, max_hp: 9}]
act: foundry
path: [1]
room:
  kind: shop
  stage: open
  rolls: {cards: 1, relics: 1, shop: 1}
  wares:
    - {card: slam, price: 30}
    - {card: bandage, price: 30}
    - {card: stab, price: 27}
    - {card: sleight, price: 22, on_sale: true}
    - {relic: shovel, price: 85}
    - {relic: scissors, price: 122}
    - {companion: squire, price: 46}
events_met: [gift, prisoner]
tally:
  floors: 8
  fights: 4
  elites: 1
  bosses: 1
  clashes: 1
  attacks_due: 22
  decisions: 33
  ticks: 174
  hp_lost: 19
  gold_earned: 199
map:
  boss: warden_and_rat
  width: 3
  floors:
    - - {room: fight, column: 0, level: 3, next: [0]}
      - {room: shop, column: 1, level: 3, next: [1]}
      - {room: arena, column: 2, level: 3, next: [1]}
    - - {room: fight, column: 0, level: 3, next: [0]}
      - {room: fight, column: 2, level: 3, next: [1, 2]}
    - - {room: treasure, column: 0, level: 4, next: [0]}
      - {room: treasure, column: 1, level: 4, next: [0]}
      - {room: treasure, column: 2, level: 4, next: [1]}
    - - {room: event, column: 0, level: 5, next: [0]}
      - {room: fight, column: 1, level: 5, next: [0]}
    - [{room: boss, column: 1, level: 6}]
end: here
