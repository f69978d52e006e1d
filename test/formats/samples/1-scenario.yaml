name: Sample
ruleset: fudge
maxTurns: 4
rules:
  startRange: cannon
sides:
  Red:
    policy: plain
    ships:
      Hawk:
        guns: Good
  Blue:
    policy: plain
    ships:
      Bear:
        hull: Good
policies:
  plain:
    flee: no
    risk: yes
    target:
      lowest: target.hull
    aim: hull
    action: [barrage, attack]
houseRules:
  fires:
    on: hit
    if: d6 >= 5
    do: target.hull -= 1
checks:
  - metric: turns
    atMost: 4
