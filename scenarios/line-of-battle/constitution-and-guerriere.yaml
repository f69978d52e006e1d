name: Constitution against Guerriere
about: 1812. A heavy frigate with a broadside of 684 lb and 456 men meets a frigate with 556 lb and 272.
ruleset: line-of-battle

sides:
  American:
    ships:
      Constitution:
        class: heavy-frigate
        crew: 11
  British:
    ships:
      Guerriere:
        class: frigate
        crew: 7

checks:
  - metric: win.American
    atLeast: 60%
