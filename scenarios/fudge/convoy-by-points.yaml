name: A convoy, scored by points
about: Each merchantman is worth 10 to the side that ends up with it, and each warship 3 to the side that beats it.
include: [fudge-revised]
ruleset: fudge

sides:
  Raiders:
    policy: privateer
    ships:
      Corsair:
        class: brig
        guns: Good
        crew: Good
        tactics: Good
      Consort:
        class: sloop
        hull: Fair
        guns: Good
        crew: Good
        tactics: Good
  Convoy:
    policy: trader
    ships:
      Sentinel:
        class: brig
        policy: expert
      Trader:
        class: merchantman
        count: 3
        tags: [merchant]

victory:
  points: >-
    10 * count(side.ships, it.has(merchant) and it.fate in [escaped, fighting])
    + sum(enemy.ships, if it.fate in [sunk, captured, struck, derelict] then (if it.has(merchant) then 10 else 3) else 0)

metrics:
  merchantsSaved: count(Convoy, it.has(merchant) and it.fate in [escaped, fighting])

checks:
  - metric: win.Convoy
    between: [35%, 65%]
  - metric: ending.turnLimit
    atMost: 2%
