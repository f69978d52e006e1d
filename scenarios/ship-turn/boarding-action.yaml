name: Twenty against twenty, hand to hand
about: Two sloops start alongside, and both mean to board. The pirates hit harder, and the navy has muskets.
ruleset: ship-turn

rules:
  startRelation: alongside

sides:
  Pirates:
    policy: boarder
    ships:
      Black Gull:
        class: sloop
        crew:
          - role: captain
            hd: 3
            attack: 3
            ac: 13
            melee: 1d8
          - role: helmsman
            skill: 1
          - role: carpenter
          - role: sailor
            count: 17
            attack: 1
            ability: 2
            melee: 1d8
  Navy:
    policy: boarder
    ships:
      Vigilant:
        class: sloop

variants:
  navy-keeps-off:
    sides.Navy.policy: gunner
  to-the-last:
    rules.morale: 12

checks:
  - metric: win.Pirates
    between: [35%, 65%]
  - metric: ending.turnLimit
    atMost: 2%
