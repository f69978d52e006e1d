name: Working to windward
about: Two schooners beat to windward, and the leader must tack to bring a gun to bear. The tack-penalty rule matters here.
ruleset: line-of-battle
include: [fire-as-she-bears]

sides:
  Smugglers:
    ships:
      Kite:
        class: schooner
        at: [20, 20]
        heading: NE
  Revenue:
    ships:
      Swallow:
        class: schooner
        at: [17, 21]
        heading: NE
