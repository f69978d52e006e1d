name: Exploding dice
about: The gunner's die is rolled again on a 6, so any shot might be the lucky one.
include: [cookbook-duel]

houseRules:
  exploding-guns:
    sets:
      rules.dice.gunsRoll: explode(d6) - 4
