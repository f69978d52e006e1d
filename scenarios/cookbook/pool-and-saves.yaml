name: A dice pool with saves
about: Swivel guns roll a die each, and hit on 5 or more. The target rolls a die for each hit, and saves on its own number.
include: [cookbook-duel]

fields:
  swivels: { default: 3, min: 0 }
  save: { default: 4, about: The least d6 that stops a swivel's hit. }

houseRules:
  swivels:
    on: attacked
    let:
      struck: hits((self.swivels)d6, 5)
      saved: hits((struck)d6, target.save)
    if: struck > saved
    do: target.crew -= struck - saved

sides:
  Blue:
    ships:
      Bear: { save: 3 }
