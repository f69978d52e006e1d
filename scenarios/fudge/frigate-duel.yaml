name: Two frigates
about: Like ships, under a better captain and a better gun crew. Which is worth more?
ruleset: fudge

rules:
  hitLocation: d6

sides:
  Red:
    ships:
      Hawk:
        class: frigate
        tactics: Great
  Blue:
    ships:
      Bear:
        class: frigate
        guns: Superb

variants:
  aimed:
    rules.hitLocation: aimed
  small-barrage:
    rules.barrageCounts: extra

checks:
  - metric: ending.turnLimit
    atMost: 2%
