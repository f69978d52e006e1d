name: Raiders fall on a convoy
about: One brig guards three merchantmen. Look at the plunder as well as at who wins.
ruleset: fudge

params:
  merchants: 3

sides:
  Raiders:
    policy: pirate
    ships:
      Corsair:
        class: sloop
        count: 2
        guns: Good
        crew: Good
        tactics: Good
  Convoy:
    policy: runner
    onEscape: win
    ships:
      Sentinel:
        class: brig
        policy: gunner
      Trader:
        class: merchantman
        count: params.merchants

metrics:
  merchantsSaved: count(Convoy, it.cargo >= 300 and it.fate in [escaped, fighting])

checks:
  - metric: ending.turnLimit
    atMost: 2%
