name: Galleys against sail
about: Four galleys meet four nefs that have no sweeps, so the wind decides who can reach whom.
ruleset: carracks

sides:
  Galleys:
    ships:
      Galley:
        class: galley
        count: 4
  Sail:
    ships:
      Nef:
        class: nef
        count: 4
        oars: none

variants:
  galleys-to-windward:
    rules.wind: W
  galleys-to-leeward:
    rules.wind: E
  light-airs:
    rules.sailSpeed: 1
  with-sweeps:
    Nef.oars: sweeps

checks:
  - metric: win.Galleys
    between: [40%, 65%]
  - metric: ending.turnLimit
    atMost: 2%
