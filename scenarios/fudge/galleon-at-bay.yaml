name: A galleon at bay
about: A stout treasure ship against a lightly armed frigate that can sail rings round it. Both are played well.
include: [fudge-revised]
ruleset: fudge

rules:
  startRange: cannon

sides:
  Crown:
    policy: expert
    ships:
      Trinidad:
        class: galleon
        hull: Superb
        guns: Good
        crew: Good
  Rovers:
    policy: expert
    ships:
      Osprey:
        class: frigate
        hull: Great
        guns: Fair

variants:
  aimed:
    rules.hitLocation: aimed

checks:
  - metric: edge.Crown
    between: [-0.1, 0.1]
  - metric: turns
    atLeast: 5
  - metric: ending.turnLimit
    atMost: 2%
