# yaml-language-server: $schema=../schema/pack.schema.json
# What `tickclash balance --check` holds the base pack to. They are met by changing content, never a
# bot. docs/content.md has the current figures. Targets with the same bot and difficulty share runs.
targets:
  planner_wins: {name: Good play wins the first difficulty, measure: win_rate, min: 75%, max: 92%, samples: 540}
  greedy_wins: {name: Looking one card ahead wins now and then, measure: win_rate, bot: greedy, min: 15%, max: 35%, samples: 3600}
  random_loses: {name: Playing at random does not win, measure: win_rate, bot: random, max: 1%, samples: 3600}
  planner_wins_at_5: {name: Good play wins half at difficulty 5, measure: win_rate, difficulty: 5, min: 45%, max: 65%, samples: 7200}
  planner_wins_at_10: {name: The top difficulty can be won, measure: win_rate, difficulty: 10, min: 10%, max: 30%, samples: 540}
  every_build_wins:
    name: Every build wins about as often
    measure: win_rate
    difficulty: 5
    each: build
    from_mean: true
    min: -12%
    max: 12%
    samples: 7200

  every_act_kills: {name: Every act ends runs, measure: defeat_share, each: act, difficulty: 5, min: 15%, samples: 7200}
  every_act_kills_greedy: {name: Every act ends greedy's runs, measure: defeat_share, each: act, bot: greedy, min: 15%, samples: 3600}
  no_wall: {name: No encounter decides the run, measure: defeat_share, each: encounter, difficulty: 5, max: 18%, samples: 7200}
  no_wall_greedy: {name: No encounter decides greedy's run, measure: defeat_share, each: encounter, bot: greedy, max: 18%, samples: 3600}
  health_is_short: {name: Fights begin hurt, measure: entry_health, difficulty: 5, min: 55%, max: 85%, samples: 7200}
  health_is_short_greedy: {name: Greedy's fights begin hurt, measure: entry_health, bot: greedy, min: 55%, max: 85%, samples: 3600}
  fights_cost: {name: Few ordinary fights are free, measure: free_rate, room: fight, difficulty: 5, max: 35%, samples: 7200}
  fights_cost_greedy: {name: Few are free for greedy, measure: free_rate, room: fight, bot: greedy, max: 35%, samples: 3600}
  threats_overlap:
    name: Threats overlap from the second floor
    measure: overlap_rate
    room: fight
    from_floor: 2
    min: 60%
    samples: 540

  clash_matters:
    name: Giving up the Clash costs many runs
    measure: win_rate
    difficulty: 5
    minus: {bot: planner, no_clash: true}
    min: 25%
    samples: 360
  clash_is_earned: {name: "Many attacks are Clashed, but not most", measure: clash_rate, difficulty: 5, min: 25%, max: 55%, samples: 7200}
  drafting_matters:
    name: Picking at random costs many runs
    measure: win_rate
    difficulty: 5
    minus: {bot: planner, draft: random}
    min: 25%
    samples: 7200

  fights_are_short:
    name: An ordinary fight takes 8 to 20 decisions
    measure: decisions
    room: fight
    each: act
    difficulty: 5
    min: 8
    max: 20
    samples: 7200
  no_timeouts: {name: Every fight ends, measure: timeout_rate, difficulty: 5, max: 0, samples: 7200}

  every_card_is_picked: {name: Some build wants each card, measure: best_pick_rate, each: card, difficulty: 5, min: 5%, samples: 7200}
  every_relic_is_picked: {name: Some build wants each relic, measure: best_pick_rate, each: relic, difficulty: 5, min: 5%, samples: 7200}
  every_card_is_played: {name: No card is never worth playing, measure: play_rate, each: card, min: 10%}
  no_card_dominates: {name: No one card decides runs, measure: win_worth, each: card, max: 7%}
  no_card_is_a_must:
    name: No common or uncommon card is always taken
    measure: pick_rate
    each: card
    rarity: [common, uncommon]
    difficulty: 5
    max: 90%
    samples: 7200
  two_ways_to_win:
    name: Each specialization wins with two shapes of deck
    measure: deck_shapes
    each: specialization
    difficulty: 5
    min: 2
    samples: 7200
  cards_combine:
    name: Each specialization has pairs with real synergy
    measure: synergies
    each: specialization
    min: 3
    pairs:
      # Juggernaut
      - [body_slam, time_to_build]
      - [capstone, portcullis]
      - [thunderous_tread, mountain_splitter]
      - [bring_it_down, time_to_build]
      - [thunderous_tread, heave]
      - [falling_masonry, portcullis]
      # Berserker
      - [bull_neck, swing_first]
      - [loose_shoulders, swing_first]
      - [bull_neck, headlong]
      - [torn_stitches, bite_down]
      # Warlord
      - [undermine, storm_the_breach]
      - [call_the_levy, lead_from_the_front]
      - [call_the_levy, hammer_and_anvil]
      - [hammer_and_anvil, all_together]
      - [as_one, all_together]
      # Duelist
      - [half_step, bravado]
      - [reprise, moulinet]
      - [appel, bravado]
      - [cadenza, bravado]
      - [en_garde, run_through]
      - [half_step, moulinet]
      # Assassin
      - [shed_weight, empty_coat]
      - [poison_vial, viper_strike]
      - [poison_vial, heavy_limbs]
      - [bitter_censer, viper_strike]
      # Ranger
      - [snare, beat_the_bushes]
      - [tripwire, beat_the_bushes]
      - [hunters_blind, beat_the_bushes]
      - [walk_the_shots, gather_arrows]
      - [killing_ground, snare]
      # Chronomancer
      - [leverage, cash_advance]
      - [put_by, second_hand]
      - [pass_the_bill, cash_advance]
      - [leverage, promissory_note]
      - [put_by, strongbox]
      # Pyromancer
      - [cut_the_fuse, meteor]
      - [bellows, combust]
      - [flare_up, combust]
      - [wildfire, combust]
      - [pyre, updraft]
      # Summoner
      - [talons, clockwork_familiar]
      - [talons, scraps]
      - [fireflies, last_light]
      - [talons, wind_the_key]

  no_exploits: {name: No exploit is within reach of commons, measure: exploits, rarity: common, max: 0}
