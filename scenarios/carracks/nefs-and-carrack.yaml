name: Nefs against a carrack
about: Three small ships try to swarm one great ship of the same cost, which has only one command point a turn.
ruleset: carracks

sides:
  Raiders:
    ships:
      Nef:
        class: nef
        count: 3
  Genoa:
    ships:
      Carrack:
        class: carrack

variants:
  two-nefs:
    Nef.count: 2
  four-nefs:
    Nef.count: 4
  rammers:
    sides.Raiders.policy: boarder

checks:
  - metric: win.Raiders
    between: [35%, 70%]
  - metric: win.Raiders
    variant: two-nefs
    atMost: 25%
