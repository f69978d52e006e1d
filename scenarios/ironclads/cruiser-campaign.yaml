name: A campaign of eight battles
about: Two identical sloops meet eight times. Captains and crews are rolled once, learn as they go, and are lost with their ships.
ruleset: ironclads
series: 8
battles: 20000

sides:
  Union:
    ships:
      Wachusett:
        class: screw-sloop
  Confederacy:
    ships:
      Florida:
        class: screw-sloop

variants:
  no-experience:
    rules.experience: no
  no-officers:
    rules.officers: no
  crews-kept:
    rules.newCrewAbove: 100
  fast-learners:
    rules.successesPerRoll: 2

metrics:
  skillLevels: Wachusett.skillTotal

checks:
  - metric: edge.Union
    between: [-0.2, 0.2]
