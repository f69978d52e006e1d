name: A brig chases a merchantman
about: The merchant wins by getting over the horizon. The pirate wants the cargo dry.
ruleset: fudge

sides:
  Pirates:
    policy: pirate
    ships:
      Shark:
        class: brig
        guns: Good
        crew: Good
  Traders:
    policy: runner
    onEscape: win
    ships:
      Dove:
        class: merchantman
        speed: Good

variants:
  long-chase:
    rules.escapeRounds: 5

checks:
  - metric: ending.turnLimit
    atMost: 2%
