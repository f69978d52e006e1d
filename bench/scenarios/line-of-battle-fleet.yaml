name: Line of Battle, twelve frigates a side
ruleset: line-of-battle

sides:
  Red:
    ships:
      Hawk:
        class: frigate
        count: 12
  Blue:
    ships:
      Bear:
        class: frigate
        count: 12
