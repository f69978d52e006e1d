name: Skiffs cut out a sloop
about: Open boats fall on a sloop at anchor. How many does it take?
ruleset: ship-turn

params:
  skiffs: 4

rules:
  startRelation: engaged

sides:
  Boats:
    policy: boarder
    ships:
      Skiff:
        class: skiff
        count: params.skiffs
  Anchorage:
    policy: gunner
    ships:
      Heron:
        class: sloop
        stopped: yes

variants:
  three-skiffs:
    params.skiffs: 3

checks:
  - metric: win.Boats
    between: [10%, 50%]
  - metric: ending.turnLimit
    atMost: 2%
