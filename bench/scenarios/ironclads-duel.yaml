name: Ironclads, a sloop duel
ruleset: ironclads

sides:
  Red:
    ships:
      Hawk:
        class: screw-sloop
  Blue:
    ships:
      Bear:
        class: screw-sloop
