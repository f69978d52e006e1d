name: A stout gun deck
about: Shooting away the enemy's guns first is too good in the rules as written. Here guns lose one level a hit at most.
include: [cookbook-duel]

houseRules:
  stout-gun-deck:
    modify: damage
    if: track == guns
    set: min(value, 1)

sides:
  Red:
    policy:
      extends: gunner
      aim:
        - if: target.guns > Poor
          do: guns
        - do: hull
