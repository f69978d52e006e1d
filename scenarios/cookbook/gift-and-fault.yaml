name: A Gift and a Fault
about: Tags give single ships their own rules.
include: [cookbook-duel]

houseRules:
  long-nines:
    modify: gunsRoll
    if: self.has(long-nines) and range == cannon
    add: 1
  rotten-timbers:
    modify: damage
    if: target.has(rotten) and track == hull
    add: 1

sides:
  Red:
    ships:
      Hawk:
        tags: [long-nines]
  Blue:
    ships:
      Bear:
        tags: [rotten]
