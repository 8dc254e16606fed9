# yaml-language-server: $schema=../schema/pack.schema.json
# A starter deck is the primary class's `deck`, its specialization's, and the secondary class's
# `secondary_deck`: twelve cards of several different costs, so that there are sums to make.
classes:
  strength:
    name: Strength
    art: art/classes/strength.svg
    text: Overpowers. Slow, heavy blows that meet any attack and break poise, but no instants.
    hp: 63
    max_hp_range: [25, 150]
    strength: 1
    accuracy: 7
    deck: [strike, strike, strike, guard, guard, guard, axeblade, gauntlet_punch]
    secondary_deck: [axeblade, gauntlet_punch]

  dexterity:
    name: Dexterity
    art: art/classes/dexterity.svg
    text: Lines things up. Short cards, instants and crits, but no healing and no armor.
    hp: 59
    max_hp_range: [25, 130]
    strength: 1
    arcane: 3
    accuracy: 8
    speed: 8
    deck: [strike, strike, stab, stab, guard, guard, guard, parry]
    secondary_deck: [stab, stab]
    secondary_stats: {speed: 3}

  intelligence:
    name: Intelligence
    art: art/classes/intelligence.svg
    text: Bends the timescale. Delay, haste, summons and magic at range, but little health.
    hp: 59
    max_hp_range: [25, 120]
    strength: 1
    arcane: 2
    accuracy: 7
    deck: [strike, bolt, bolt, stunbolt, guard, guard, guard, hesitate]
    secondary_deck: [bolt, stunbolt]
    secondary_stats: {arcane: 5}

# Passives are in content/passives/, and each specialization's cards in cards/CLASS/.
specializations:
  juggernaut:
    name: Juggernaut
    art: art/classes/juggernaut.svg
    text: Takes the blow on armor and keeps swinging.
    class: strength
    passive: unstoppable
    deck: [brace, axeblade]
  berserker:
    name: Berserker
    art: art/classes/berserker.svg
    text: Spends health to save ticks, and grows Furious when hurt.
    class: strength
    passive: blood_rage
    deck: [reckless_swing, reckless_swing]
  warlord:
    name: Warlord
    art: art/classes/warlord.svg
    text: Starts with a war hound, and fights on several clocks at once.
    class: strength
    passive: standard_bearer
    deck: [rally, guard]

  duelist:
    name: Duelist
    art: art/classes/duelist.svg
    text: Wants every attack Clashed, and is paid for each one.
    class: dexterity
    passive: counter_time
    deck: [riposte, riposte]
  assassin:
    name: Assassin
    art: art/classes/assassin.svg
    text: Poisons early, then lets the clock do the work.
    class: dexterity
    passive: envenomed
    deck: [venom_blade, venom_blade]
  ranger:
    name: Ranger
    art: art/classes/ranger.svg
    text: Strikes first, reaches everything, and lays traps for later ticks.
    class: dexterity
    passive: ambush
    deck: [longbow, longbow]

  chronomancer:
    name: Chronomancer
    art: art/classes/chronomancer.svg
    text: Hoards Stolen Seconds, and puts attacks where they are wanted.
    class: intelligence
    passive: spare_time
    deck: [pendulum, pendulum]
  pyromancer:
    name: Pyromancer
    art: art/classes/pyromancer.svg
    text: Lights a fire, and must feed it every ten ticks.
    class: intelligence
    passive: smoulder
    deck: [kindle, kindle]
  summoner:
    name: Summoner
    art: art/classes/summoner.svg
    text: Spends ticks early on minions that go on fighting.
    class: intelligence
    passive: guiding_light
    deck: [summon_wisp, summon_wisp]
