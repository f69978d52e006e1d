name: Sister frigates
about: Two frigates alike in every way, with the weather gauge left to the dice.
ruleset: line-of-battle

sides:
  British:
    ships:
      Amelia:
        class: frigate
  French:
    ships:
      Arethuse:
        class: frigate

checks:
  - metric: edge.British
    between: [-0.1, 0.1]
  - metric: ending.turnLimit
    atMost: 2%
