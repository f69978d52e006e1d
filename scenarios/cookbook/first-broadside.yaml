name: First broadside
about: Guns loaded at leisure fire better. A modify part adds to a roll when its condition holds.
include: [cookbook-duel]

houseRules:
  first-broadside:
    modify: gunsRoll
    if: self.shots == 0
    add: 1
