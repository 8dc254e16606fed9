# yaml-language-server: $schema=../schema/pack.schema.json
# What `tickclash balance --check` holds the base pack to, at the first difficulty. They are met by
# changing content, never a bot. docs/content.md has the current figures.
targets:
  planner_wins:
    name: Good play wins more often than not
    measure: win_rate
    min: 50%
    max: 70%
    samples: 1800
  every_build_wins:
    name: Every build can win, and none is sure to
    measure: win_rate
    each: build
    min: 40%
    max: 80%
    samples: 1800
  greedy_wins:
    name: Looking one card ahead wins now and then
    measure: win_rate
    bot: greedy
    min: 5%
    max: 25%
    samples: 3600
  random_loses:
    name: Playing at random does not win
    measure: win_rate
    bot: random
    max: 1%
    samples: 3600

  clash_matters:
    name: Giving up the Clash costs many runs
    measure: win_rate
    minus: {bot: planner, no_clash: true}
    min: 25%
    samples: 360
  clash_is_earned:
    name: Many attacks are Clashed, but not most
    measure: clash_rate
    min: 25%
    max: 55%

  fights_are_short:
    name: An ordinary fight takes 8 to 25 decisions
    measure: decisions
    room: fight
    each: act
    min: 8
    max: 25
  no_timeouts:
    name: Every fight ends
    measure: timeout_rate
    max: 0

  every_card_is_played:
    name: No card is never worth playing
    measure: play_rate
    each: card
    min: 10%
  no_card_dominates:
    name: No card outclasses its rarity
    measure: worth_over_rarity
    each: card
    max: 4
  no_exploits:
    name: No lock or endless loop is within three cards of a starter deck
    measure: exploits
    max: 0
