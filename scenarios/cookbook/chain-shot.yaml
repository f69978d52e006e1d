name: Chain shot
about: A new option runs the ordinary attack under other settings.
include: [cookbook-duel]

houseRules:
  chain-shot:
    option: action
    like: attack
    with:
      hitLocation: aimed
      aim: speed
      baseDamage: 2

sides:
  Red:
    policy:
      extends: gunner
      action:
        - if: target.speed > Poor
          do: chain-shot
        - do: barrage
        - do: attack
        - do: close
