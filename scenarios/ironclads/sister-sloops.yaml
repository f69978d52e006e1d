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

variants:
  idiot:
    Hotspur.captain: idiot
  bad:
    Hotspur.captain: bad
  middling:
    Hotspur.captain: middling
  exceptional:
    Hotspur.captain: exceptional
  superior:
    Hotspur.captain: superior
  poor-crew:
    Hotspur.crewQuality: poor
  crack-crew:
    Hotspur.crewQuality: crack
  elite-crew:
    Hotspur.crewQuality: elite
  elite-morale:
    Hotspur.crewQuality.morale: elite
  elite-gunnery:
    Hotspur.crewQuality.gunnery: elite
  elite-damage-control:
    Hotspur.crewQuality.damageControl: elite
  leadership:
    Hotspur.captain.leadership: 1
  piloting:
    Hotspur.captain.piloting: 1
  lucky:
    Hotspur.captain.lucky: 1
  gunnery:
    Hotspur.captain.gunnery: 1
  engineering:
    Hotspur.captain.engineering: 1
  boarding:
    Hotspur.captain.boarding: 1
  fleet-tactics:
    Hotspur.captain.fleetTactics: 1
  political:
    Hotspur.captain.political: 1

checks:
  - metric: edge.Red
    between: [-0.2, 0.2]
  - metric: win.Red
    variant: elite-crew
    atLeast: 65%
