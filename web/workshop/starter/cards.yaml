# Your first card is already in the fight.
# Drag it onto the brute, then change a number here.
cards:
  my_riposte:
    name: Riposte
    art: art/cards/stop_thrust.svg
    ticks: 10 # Landing on the tick of a blow Clashes.
    effects:
      - {action: damage, value: 9, target: enemy}
      - {condition: clashed > 0, action: block, value: 4}
    upgrade: {ticks: 8}
    rarity: common # A run may offer it as a reward.

# Ctrl+Space lists what can go where the cursor is.
# Point at a word to read what it means.
