name: Squadron action
about: Four heavy ships against seven lighter ones of nearly the same cost.
ruleset: fudge

sides:
  Navy:
    ships:
      Flagship:
        class: galleon
        tactics: Good
      Frigate:
        class: frigate
        count: 3
  Brethren:
    ships:
      Queen:
        class: frigate
        tactics: Great
      Brig:
        class: brig
        count: 4
        guns: Good
      Sloop:
        class: sloop
        count: 2
        crew: Great
        policy: boarder

checks:
  - metric: ending.turnLimit
    atMost: 2%
