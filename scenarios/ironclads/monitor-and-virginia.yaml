name: Monitor against Virginia
about: Hampton Roads, the second day. Neither ironclad can do the other much harm, and Virginia draws too much for the shoals.
ruleset: ironclads
maxTurns: 24

rules:
  shoals:
    - x: 0
      y: 0
      width: 48
      height: 16
      depth: 18

sides:
  Union:
    ships:
      Monitor:
        class: monitor
  Confederacy:
    ships:
      Virginia:
        class: casemate-ram

checks:
  - metric: draw
    atLeast: 65%
