name: Van and rear
about: Two squadrons of five 74s keep their lines and turn in succession, under the revised settings.
ruleset: line-of-battle
include: [line-of-battle-revised]
battles: 5000

sides:
  British:
    policy: line-ahead
    ships:
      Briton:
        class: seventy-four
        count: 5
  French:
    policy: line-ahead
    ships:
      Gaulois:
        class: seventy-four
        count: 5

variants:
  pell-mell:
    sides.British.policy: expert

checks:
  - metric: ending.turnLimit
    atMost: 5%
