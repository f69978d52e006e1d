name: A fort with hot shot
about: A fort never moves, and fires any way. Its hits may start a fire.
ruleset: line-of-battle

sides:
  Shore:
    ships:
      Battery:
        fixed: yes
        arcs: allRound
        broadside: 9
        hull: 10
        rate: 4
        gunClass: A
        at: [20, 20]
        tags: [furnace]
  Squadron:
    ships:
      Amelia: { class: frigate, at: [4, 10], heading: E }
      Active: { class: frigate, at: [2, 10], heading: E }

houseRules:
  hot-shot:
    on: hit
    if: self.has(furnace) and d6 >= 5
    do:
      - say: Red-hot shot lodges in her timbers
      - target.fires += 1
