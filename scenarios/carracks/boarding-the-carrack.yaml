name: Boarding the carrack
about: Two nefs work round a great ship that has only one command point a turn, and try to run into its side.
ruleset: carracks
include: [carracks-revised]

sides:
  Raiders:
    policy: expert
    ships:
      Nef:
        class: nef
        count: 2
  Genoa:
    policy: expert
    ships:
      Carrack:
        class: carrack

variants:
  three-nefs:
    Nef.count: 3
  no-cover:
    rules.crewUnderCover: 0

metrics:
  boarded: melees > 0

checks:
  - metric: win.Raiders
    between: [40%, 65%]
  - metric: boarded
    atLeast: 85%
  - metric: ending.turnLimit
    atMost: 2%
