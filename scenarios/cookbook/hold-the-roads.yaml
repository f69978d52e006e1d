name: Holding an objective
about: A ship scores for each turn that it ends in the roads, unless an enemy is there too. The first side to five wins.
ruleset: line-of-battle
maxTurns: 20

zones:
  roads: { at: [20, 20], radius: 6 }

counters:
  held: { per: side }

houseRules:
  hold-the-roads:
    on: turnEnd
    if: self.in(roads) and not any(enemies, it.in(roads))
    do: side.held += 1

victory:
  points: side.held
  endsAt: 5
  playOn: yes

policies:
  holder:
    destination: roads
    helm:
      - { if: not self.in(roads), do: makeFor }
      - do: engage

sides:
  British:
    policy: holder
    ships:
      Amelia: { class: frigate, at: [0, 20], heading: E }
  French:
    policy: holder
    ships:
      Arethuse: { class: frigate, at: [40, 20], heading: W }
