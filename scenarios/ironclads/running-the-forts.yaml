name: Running the forts
about: Three ships must pass a fort and leave upriver. A ram comes down to meet them on the fourth turn.
include: [ironclads-revised]
battles: 10000

rules:
  river: yes
  seaWidth: 60
  seaHeight: 16
  current: 1
  currentToward: W
  shoals:
    - x: 24
      y: 0
      width: 12
      height: 3
      depth: 0
    - x: 22
      y: 10
      width: 16
      height: 6
      depth: 6

# Each Union ship is a point: to the Union if it gets by, and to the Confederacy if it is lost.
victory:
  points: if side == Union then count(side.ships, it.exit == E or it.fighting) else count(enemy.ships, it.exit != E and not it.fighting)

policies:
  in-line:
    extends: expert
    order:
      - if: Hartford.fighting and not self.flagship
        do: keepStation
      - do: makeFor

sides:
  Union:
    policy: in-line
    ships:
      Hartford:
        class: screw-sloop
        at: [8, 7]
        heading: E
        speed: 8
        destination: E
      Varuna:
        class: side-wheeler
        at: [5, 7]
        heading: E
        destination: E
      Itasca:
        class: side-wheeler
        at: [2, 7]
        heading: E
        destination: E
  Confederacy:
    policy: expert
    ships:
      Fort Jackson:
        fixed: yes
        arcs: allRound
        at: [30, 2]
        hull: 60
        armour: 6
        crew: 300
        guns:
          - size: 10
            count: 12
      Manassas:
        class: casemate-ram
        armour: 6
        hull: 20
        crew: 40
        draught: 11
        at: [58, 7]
        heading: W
        arrives: 4
        guns:
          - size: 8
            arc: bow
