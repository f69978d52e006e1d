name: A frigate action
about: A crack frigate meets a bigger and stouter one. Both are well handled, under the revised settings.
ruleset: line-of-battle
include: [line-of-battle-revised]

sides:
  British:
    policy: expert
    ships:
      Sibylle:
        class: frigate
        quality: crack
  French:
    policy: expert
    ships:
      Forte:
        class: heavy-frigate

checks:
  - metric: ending.turnLimit
    atMost: 1%
