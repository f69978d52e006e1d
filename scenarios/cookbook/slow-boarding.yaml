name: Slow boarding
about: A deck fight takes one exchange a round, and those who defend their own deck fight harder.
include: [cookbook-duel]

houseRules:
  slow-boarding:
    sets:
      rules.meleeRounds: 1
    parts:
      - modify: meleeRoll
        if: defending
        add: 1
