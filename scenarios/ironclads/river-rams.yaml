name: Two rams in a river
about: Identical wooden rams among shoals, where piloting and boarding count. The variants change only Switzerland's captain.
ruleset: ironclads
maxTurns: 40

rules:
  river: yes
  seaWidth: 40
  seaHeight: 20
  shoals:
    - x: 14
      y: 0
      width: 12
      height: 5
      depth: 6
    - x: 14
      y: 15
      width: 12
      height: 5
      depth: 6

classes:
  river-ram:
    class: side-wheeler
    ram: yes
    hull: 30
    speed: 8
    captain: average
    crewQuality: average
    guns:
      - size: 6
        arc: bow

policies:
  ram-and-board:
    extends: rammer
    sendBoarders: self.crew >= target.crew

sides:
  Red:
    policy: ram-and-board
    ships:
      Switzerland:
        class: river-ram
  Blue:
    policy: ram-and-board
    ships:
      Sumter:
        class: river-ram

variants:
  leadership:
    Switzerland.captain.leadership: 1
  piloting:
    Switzerland.captain.piloting: 1
  lucky:
    Switzerland.captain.lucky: 1
  gunnery:
    Switzerland.captain.gunnery: 1
  engineering:
    Switzerland.captain.engineering: 1
  boarding:
    Switzerland.captain.boarding: 1
  fleet-tactics:
    Switzerland.captain.fleetTactics: 1
  political:
    Switzerland.captain.political: 1

checks:
  - metric: edge.Red
    between: [-0.2, 0.2]
