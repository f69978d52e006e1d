name: Virginia against two wooden ships
about: Hampton Roads, the first day. Cumberland and Congress lie at anchor, and their shot glances off.
ruleset: ironclads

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
      Cumberland:
        class: sailing-frigate
        anchored: yes
        at: [16, 22]
        heading: N
      Congress:
        class: sailing-frigate
        anchored: yes
        at: [27, 18]
        heading: E
  Confederacy:
    ships:
      Virginia:
        class: casemate-ram
        at: [42, 34]

checks:
  - metric: win.Confederacy
    atLeast: 85%
