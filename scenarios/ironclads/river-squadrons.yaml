name: Squadron action on the river
about: An ironclad, two rams and a cottonclad full of boarders come downstream, among shoals, on a Union squadron.
ruleset: ironclads
maxTurns: 60

rules:
  river: yes
  seaWidth: 56
  seaHeight: 24
  current: 1
  crewMethod: divisions
  shoals:
    - x: 16
      y: 0
      width: 20
      height: 5
      depth: 6
    - x: 30
      y: 18
      width: 14
      height: 6
      depth: 8

classes:
  cottonclad:
    class: side-wheeler
    armour: 3
    ram: yes
    crew: 80
    cost: 30
    guns:
      - size: 8
        arc: bow

sides:
  Confederacy:
    ships:
      Arkansas:
        class: casemate-ram
        flagship: yes
        hull: 40
        armour: 10
        crew: 200
        speed: 7
        draught: 12
      Ram:
        class: cottonclad
        count: 2
        policy: rammer
      Bayou City:
        class: cottonclad
        crew: 250
        policy: boarder
  Union:
    ships:
      Chickasaw:
        class: monitor
        armour: 9
        flagship: yes
        draught: 6
      Oneida:
        class: screw-sloop
      Gunboat:
        class: side-wheeler
        count: 2

checks:
  - metric: win.Confederacy
    between: [45%, 75%]
