name: d6 − d6 for 4dF
about: Ordinary dice stand in for Fudge dice, and spread wider.
include: [cookbook-duel]

houseRules:
  flat-dice:
    sets:
      rules.dice.default: d6 - d6
