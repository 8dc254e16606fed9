# yaml-language-server: $schema=../schema/pack.schema.json
# The tracks are made by scripts/make_music.py. At these tempos a beat is a whole number of ticks.
music:
  title: {file: music/title.ogg, bpm: 75}
  acts:
    1: {file: music/undercroft.ogg, bpm: 75}
    2: {file: music/gearworks.ogg, bpm: 100}
    3: {file: music/orrery.ogg, bpm: 100}
  boss: {file: music/boss.ogg, bpm: 150}
  ending: {file: music/ending.ogg, bpm: 75}

ending:
  name: The tower ticks again
  art: art/rooms/title.svg
  story:
    - At the top there is only a brass key, and a spring that has waited a hundred years. You wind it.
    - >-
      The planets shiver and roll on. Far below, the great wheels take up the slack, and the
      pendulum leans into its first swing.
    - >-
      The minute hand falls. Twelve strokes go out over the roofs, and the longest night that the
      town has known becomes yesterday.
