name: Kearsarge against Alabama
about: Two wooden sloops off Cherbourg. Kearsarge has the heavier pivot guns, and chain cable hung over her sides.
ruleset: ironclads

sides:
  Union:
    ships:
      Kearsarge:
        class: screw-sloop
        armour: 1
  Confederacy:
    ships:
      Alabama:
        class: screw-sloop
        crew: 145
        guns:
          - size: 7
            kind: rifle
            arc: pivot
          - size: 8
            arc: pivot
          - size: 6
            arc: port
            count: 3
          - size: 6
            arc: starboard
            count: 3

checks:
  - metric: win.Union
    between: [60%, 90%]
