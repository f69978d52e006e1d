name: Gunnery trial
about: Two broadsides at a moored hulk that doesn't reply, to measure what a rate, a gun class or a range is worth.
ruleset: line-of-battle
include: [fire-as-she-bears]
maxTurns: 1

params:
  range: 4

rules:
  firstBroadside: 0

sides:
  Gunners:
    policy:
      helm: anchor
      board: no
    ships:
      Firer:
        rate: 3
        broadside: 6
        gunClass: B
        at: [20, 20]
        heading: E
  Moorings:
    policy:
      helm: anchor
      fire: no
      board: no
      mend: none
    ships:
      Hulk:
        rate: 3
        broadside: 20
        hull: 20
        crew: 0
        at: [20, 20 + params.range]
        heading: E

metrics:
  pointsLost: damageTaken.Hulk.broadside + damageTaken.Hulk.hull
