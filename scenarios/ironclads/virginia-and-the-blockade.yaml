name: Virginia against two wooden ships
about: Hampton Roads, the first day. Cumberland and Congress lie at anchor, and their shot glances off.
ruleset: ironclads

rules:
  shoals:
    - x: 0
      y: 0
      width: 60
      height: 22
      depth: 18

sides:
  Union:
    ships:
      Cumberland:
        class: sailing-frigate
        anchored: yes
        at: [22, 28]
        heading: N
      Congress:
        class: sailing-frigate
        anchored: yes
        at: [33, 24]
        heading: E
  Confederacy:
    ships:
      Virginia:
        class: casemate-ram
        at: [48, 40]

checks:
  - metric: win.Confederacy
    atLeast: 85%
