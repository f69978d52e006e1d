name: Sister sloops
about: Two identical sloops with average captains and crews. The variants change only who is aboard Hotspur.
ruleset: ironclads

sides:
  Red:
    ships:
      Hotspur:
        class: screw-sloop
        captain: average
        crewQuality: average
  Blue:
    ships:
      Rival:
        class: screw-sloop
        captain: average
        crewQuality: average
