# yaml-language-server: $schema=../schema/pack.schema.json
# What ends a fight that neither side is winning. Every enemy that can last has `short_temper`, which
# shows nothing until its patience runs out.
statuses:
  # That is on tick 100, or 140 for elites and bosses. A second stack takes 50 ticks off that.
  short_temper:
    name: Short Temper
    kind: hidden
    triggers:
      - when: interval
        every: 10
        condition: tick >= 190 - self.rank.standard * 40 - stacks * 50
        effects: [{action: apply, status: out_of_patience, value: 1 + tick div 200}]

  out_of_patience:
    name: Out of Patience
    art: art/statuses/out_of_patience.svg
    kind: trait
    text: This has gone on too long. It deals 10% more damage for each stack, and gains more every 10 ticks.
    modifiers: {damage_dealt: 10%}
