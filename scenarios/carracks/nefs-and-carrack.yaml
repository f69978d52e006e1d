name: Nefs against a carrack
about: Small ships try to swarm one great ship, which has only one command point a turn.
ruleset: carracks

sides:
  Raiders:
    ships:
      Nef:
        class: nef
        count: 2
  Genoa:
    ships:
      Carrack:
        class: carrack

variants:
  one-nef:
    Nef.count: 1
  three-nefs:
    Nef.count: 3
  four-nefs:
    Nef.count: 4
