name: The wine fleet
about: Three Gascon traders and their escort run east past a tower, and galleys put out to stop them.
ruleset: carracks
include: [carracks-revised]
maxTurns: 20

rules:
  grid: [14, 6]
  wind: NW

victory:
  # A trader scores for its own side if it leaves by the east edge, and for the enemy if it leaves in any other way.
  points: >-
    count(side.ships, it.has(laden) and it.exit == E)
    + count(enemy.ships, it.has(laden) and it.exit != E and not it.fighting)
  endsAt: 2
  playOn: yes

sides:
  Gascons:
    policy: expert
    ships:
      Trader:
        class: nef
        count: 3
        archers: 1
        tags: [laden]
        destination: E
        policy: trader
      Escort:
        class: cog
        destination: E
        policy: escort
  Normans:
    policy: expert
    ships:
      Tower:
        class: cog
        at: [9, 1]
        fixed: yes
        arcs: allRound
      Galley:
        class: galley
        count: 4
        arrives: d3

policies:
  trader:
    extends: expert
    move: makeFor
    cutFree: yes
  escort:
    extends: expert
    move:
      - if: distance <= 3 and not target.fixed
        do: engage
      - do: keepStation
      - do: makeFor

checks:
  - metric: win.Gascons
    between: [35%, 65%]
  - metric: ending.turnLimit
    atMost: 5%
