name: A launch against Albemarle
about: A night attack up the Roanoke with a spar torpedo, on an ironclad at her moorings.
ruleset: ironclads
maxTurns: 12

rules:
  river: yes
  seaWidth: 40
  seaHeight: 10
  current: 1
  visibility: 6

sides:
  Union:
    policy: torpedo
    ships:
      Picket Boat:
        class: torpedo-launch
        at: [30, 6]
  Confederacy:
    onTurnLimit: win
    ships:
      Albemarle:
        class: casemate-ram
        hull: 30
        armour: 9
        crew: 150
        draught: 9
        anchored: yes
        at: [8, 3]
        heading: W
        guns:
          - size: 6
            kind: rifle
            arc: turret
            count: 2

checks:
  - metric: win.Union
    between: [35%, 80%]
