name: Working to windward
about: A sloop makes short tacks under the stern of an anchored frigate. The tack-penalty rule matters here.
ruleset: line-of-battle
include: [fire-as-she-bears]
maxTurns: 6

sides:
  Attackers:
    policy:
      helm: rake
      standOff: 2
    ships:
      Kite:
        class: sloop
        gunClass: E
        rig: foreAndAft
        at: [21, 24]
        heading: NE
  Defenders:
    onTurnLimit: win
    policy:
      helm: anchor
    ships:
      Guardship:
        class: heavy-frigate
        at: [20, 20]
        heading: N
