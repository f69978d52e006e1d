name: A convoy that must leave by one edge
about: Merchantmen score only if they leave to the east, and the raider scores for each that it stops. Play goes on while any ship is at sea.
ruleset: line-of-battle
maxTurns: 15

classes:
  merchantman: { class: sixth-rate, broadside: 1, hull: 3, rigging: 4, crew: 2, cost: 20, tags: [cargo] }

sides:
  Convoy:
    policy: { helm: makeFor, destination: E }
    ships:
      Ceres: { class: merchantman, at: [10, 20], heading: E }
      Flora: { class: merchantman, at: [7, 20], heading: E }
      Pomona: { class: merchantman, at: [4, 20], heading: E }
  Raider:
    ships:
      Hawk: { class: frigate, at: [30, 4], heading: S }

victory:
  points: >-
    sum(side.ships, if it.has(cargo) and it.exit == E then it.cost else 0)
    + sum(enemy.ships, if it.fate in [sunk, struck, captured] then it.cost else 0)
  playOn: yes

variants:
  southward: { sides.Convoy.policy.destination: S }
