name: Orders, forts and arrivals together
ruleset: carracks
maxTurns: 12
rules: { lookout: yes, terrain: 12 }
zones:
  road: { at: [6, 3], radius: 1 }
victory:
  points: count(side.ships, it.exit == E) + count(side.ships, it.in(road))
  playOn: yes
sides:
  Red:
    policy: expert
    ships:
      Trader: { class: cog, destination: E, policy: { move: makeFor } }
      Escort: { class: nef, oars: none, policy: { move: keepStation } }
      Relief: { class: galley, count: 2, arrives: d4 }
  Blue:
    ships:
      Tower: { class: cog, at: [7, 1], fixed: yes, arcs: allRound, arrives: 2 }
      Guard: { class: nef, at: [7, 1], destination: road, policy: { move: makeFor }, arrives: 2 }
      Raider: { class: cog, policy: expert, arrives: d6 }
houseRules:
  veer: { on: roundStart, if: d6 == 6, do: wind += 1 }
  squall: { on: turnEnd, if: d12 == 1, do: self.y += d3 - 2 }
