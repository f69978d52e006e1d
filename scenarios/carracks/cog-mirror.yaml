name: Two like medieval fleets
about: A carrack, three cogs and two nefs on each side, for trying a policy or a house rule on even terms.
ruleset: carracks

sides:
  Red:
    ships:
      Red Van:
        class: nef
      Red Cog:
        class: cog
        count: 2
      Red Carrack:
        class: carrack
      Red Consort:
        class: cog
      Red Rear:
        class: nef
  Blue:
    ships:
      Blue Van:
        class: nef
      Blue Cog:
        class: cog
        count: 2
      Blue Carrack:
        class: carrack
      Blue Consort:
        class: cog
      Blue Rear:
        class: nef

variants:
  widthwise:
    rules.layout: widthwise
  boarder:
    sides.Blue.policy: boarder
  archer:
    sides.Blue.policy: archer
  cautious:
    sides.Blue.policy: cautious
  random:
    sides.Blue.policy: random

checks:
  - metric: edge.Red
    between: [-0.1, 0.1]
  - metric: edge.Red
    variant: widthwise
    between: [-0.1, 0.1]
  - metric: win.Red
    variant: random
    atLeast: 85%
  - metric: ending.turnLimit
    atMost: 2%
