name: Point-blank fire
about: Damage is half as much again at boarding range, rounded down.
include: [cookbook-duel]

houseRules:
  point-blank:
    modify: damage
    if: range == boarding
    multiply: 1.5
