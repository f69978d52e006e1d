name: Help is on the way
about: A sloop takes on a caravel, with a cutter some turns behind it. All three are played well.
include: [ship-turn-revised]
ruleset: ship-turn

sides:
  Revenue:
    policy: expert
    ships:
      Active:
        class: sloop
      Vigilant:
        class: cutter
        arrives: d4 + 1
  Smugglers:
    policy: expert
    ships:
      Magpie:
        class: caravel

variants:
  together:
    Vigilant.arrives: 1

checks:
  - metric: win.Revenue
    between: [35%, 65%]
  - metric: ending.turnLimit
    atMost: 2%
