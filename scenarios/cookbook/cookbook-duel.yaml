name: The cookbook's duel
about: A gunner against a boarder, evenly enough matched to show what a house rule does.
ruleset: fudge

sides:
  Red:
    policy: gunner
    ships:
      Hawk:
        hull: Great
        guns: Good
        tactics: Good
  Blue:
    policy: boarder
    ships:
      Bear:
        hull: Great
        guns: Good
        crew: Good
