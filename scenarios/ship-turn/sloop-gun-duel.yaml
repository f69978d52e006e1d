name: Two sloops trade broadsides
about: A mirror match under the default policy. The variants try each aim against the usual shots at the hull.
ruleset: ship-turn

sides:
  Red:
    ships:
      Kestrel:
        class: sloop
  Blue:
    ships:
      Petrel:
        class: sloop

policies:
  sweeper:
    aim: deck
  dismaster:
    aim:
      - if: target.sailPoints > 0
        do: rigging
      - do: hull

variants:
  red-sweeps-the-deck:
    sides.Red.policy: sweeper
  red-dismasts-first:
    sides.Red.policy: dismaster

checks:
  - metric: edge.Red
    between: [-0.1, 0.1]
  - metric: ending.turnLimit
    atMost: 2%
