name: A stern chase
about: Each fires at the other's sails. The packet wins by getting away, and strikes if it is crippled.
ruleset: fudge

rules:
  startRange: cannon

sides:
  Privateers:
    policy: privateer
    ships:
      Harrier:
        class: brig
        speed: Great
  Mail:
    policy: trader
    onEscape: win
    ships:
      Swallow:
        class: brig
        hull: Good

metrics:
  shotsFired: sum(ships, it.shots)

checks:
  - metric: ending.struck
    atLeast: 20%
  - metric: ending.escaped
    atLeast: 20%
  - metric: ending.turnLimit
    atMost: 2%
