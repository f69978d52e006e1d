name: Fires and dousing
about: A heavy hit may start a fire, which burns each turn until a new action puts it out.
include: [cookbook-duel]

counters:
  burning:
    per: ship

tables:
  fireDamage:
    1..3: 0
    4..5: 1
    6: 2

houseRules:
  fires:
    parts:
      - on: hit
        if: damage >= 2 and d6 >= 4
        do: target.burning = 1
      - on: turnEnd
        if: self.burning > 0
        do: self.hull -= fireDamage[d6]
  douse:
    option: action
    if: self.burning > 0
    do:
      - if: self.crew + 4dF >= Fair
        do: self.burning = 0

sides:
  Blue:
    policy:
      extends: boarder
      action: [douse, board, close, attack]
