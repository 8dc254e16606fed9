# yaml-language-server: $schema=../../schema/pack.schema.json
# Events of the second act.
events:
  last_smith:
    name: The Last Smith
    art: art/events/forge.svg
    acts: [gearworks]
    weight: 3
    text: He has been finishing the same horseshoe all night, and would welcome other work.
    choices:
      - label: Give him the letter
        condition: flag.letter == 1
        effects: [{action: upgrade_card, value: 2}, {action: gain_max_hp, value: 4}]
        text: He reads it twice, and will not take your money.
      - {label: Pay for his best, cost: {gold: 70}, effects: [{action: upgrade_card, value: 2}]}
      - {label: Work the bellows, cost: {hp: 7}, effects: [{action: upgrade_card}]}
      - {label: Sweep up the nails, effects: [{action: apply, status: thorns, value: 3, fights: 2}]}

  scrap_market:
    name: The Scrap Market
    art: art/events/scrap_market.svg
    acts: [gearworks]
    text: Raiders have spread a blanket with what they pulled out of the walls. They take trade.
    choices:
      - label: Swap a relic, unseen
        requires: relics >= 2
        effects: [{action: lose_relic}, {action: offer_relics, value: 3}]
      - {label: Hire a guard, cost: {gold: 80}, effects: [{action: recruit, companion: arbalist}]}
      - {label: Take the blanket, fight: raiders_camp, levels: 2, rewards: elite}
      - {label: Move along}

  the_great_gear:
    name: The Great Gear
    art: art/events/great_gear.svg
    acts: [gearworks]
    text: A wheel the size of a village is jammed by one small, bright object.
    choices:
      - label: Pull it out
        cost: {hp: max_hp * 20%}
        effects: [{action: gain_relic}]
        text: The wheel turns by one tooth. You were nearly quick enough.
      - label: Wedge it with an item first
        requires: items > 0
        cost: {hp: 5}
        effects: [{action: lose_item}, {action: gain_relic}]
        text: It holds for almost long enough.
      - label: Put your shoulder to the wheel
        cost: {hp: 10}
        effects: [{action: gain_stat, stat: strength}]
        text: It does not move, but you are the better for trying.
      - {label: Climb through the spokes}

  piecework:
    name: Piecework
    art: art/events/piecework.svg
    acts: [gearworks]
    text: >-
      The press comes down every three seconds, and there is a vacancy. A notice promises a gold
      watch for long service.
    choices:
      - label: Work a shift
        cost: {hp: 4}
        effects: [{action: gain_gold, value: 30}]
        goto: second
      - {label: Keep your fingers}
    pages:
      second:
        text: >-
          The foreman turns a dial. Every two seconds, now. One more shift after this one, and you
          get the watch.
        choices:
          - label: Work another
            cost: {hp: 7}
            effects: [{action: gain_gold, value: 30}]
            goto: third
          - {label: Clock off}
      third:
        text: The dial goes as far as it goes.
        choices:
          - label: Work the last
            cost: {hp: 12}
            effects: [{action: gain_relic, rarity: uncommon}]
            text: It is not a watch, but there is a short speech.
          - {label: Clock off}

  counterweight:
    name: The Weighbridge
    art: art/events/counterweight.svg
    acts: [gearworks]
    text: >-
      The goods lift pays for ballast and rewards a light load. The clerk points at everything that
      you know how to do. "On the pan, please."
    choices:
      - {label: Ride as ballast, effects: [{action: gain_gold, value: deck * 3}]}
      - label: Ride express
        requires: deck <= 18
        effects: [{action: gain_relic, rarity: common}]
        text: Somebody has left a parcel on the seat.
      - label: Throw some overboard
        cost: {gold: 60}
        effects: [{action: remove_card, value: 2, pick: asked, among: 6}]

  pickling_vat:
    name: The Pickling Vat
    art: art/events/pickling_vat.svg
    acts: [gearworks]
    text: >-
      Rough castings go into the green stuff, and come out bright and somewhat smaller. There are no
      tongs.
    choices:
      - label: Go in up to the elbows
        cost: {max_hp: 7}
        effects: [{action: upgrade_card, pick: all, rarity: starter, type: attack}]
      - label: Go in up to the knees
        cost: {max_hp: 5}
        effects: [{action: upgrade_card, pick: all, rarity: starter, type: skill}]
      - label: Sweeten it with a relic
        requires: relics >= 2
        effects: [{action: lose_relic}, {action: upgrade_card, value: 3}]
      - {label: Stay rough}

  picket_line:
    name: The Picket Line
    art: art/events/picket_line.svg
    acts: [gearworks]
    text: >-
      The automata have been on the night shift for a hundred years, and would like a word about
      overtime. They are standing across the only door.
    choices:
      - label: Give to the strike fund
        cost: {gold: 65}
        effects: [{action: recruit}]
        text: A sympathiser picks up your bag.
      - label: Stand with them in the cold
        effects:
          - {action: apply, status: slow, value: 2, fights: 3}
          - {action: gain_max_hp, value: 6}
        text: Your joints stiffen, and so does your resolve.
      - label: Cross the line
        effects: [{action: gain_gold, value: 50}]
        fight: workshop
        levels: 1
