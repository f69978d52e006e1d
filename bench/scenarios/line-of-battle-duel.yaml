name: Line of Battle, a frigate duel
ruleset: line-of-battle

sides:
  Red:
    ships:
      Hawk:
        class: frigate
  Blue:
    ships:
      Bear:
        class: frigate
