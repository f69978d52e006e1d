# The five house rules of "Fire As She Bears!". To use them in a line-of-battle scenario:
#   include: [fire-as-she-bears]
houseRules:
  tack-penalty:
    about: A ship that has declared a tack fires at -1 in that action phase.
    modify: fireScore
    if: self.tacking
    add: -1

  rate-table:
    about: Small ships do full damage, but fire at -1 for each rate of difference after the first.
    parts:
      - modify: halved
        if: value
        set: no
      - modify: fireScore
        if: self.rate > target.rate + 1
        add: -(self.rate - target.rate - 1)

  last-guns:
    about: A ship that damage has brought to broadside 0 still fires, at a further -3.
    parts:
      - modify: canFire
        if: self.broadside == 0 and self.start.broadside > 0
        set: yes
      - modify: fireScore
        if: self.broadside == 0 and self.start.broadside > 0
        add: -3

  range-criticals:
    about: A critical comes on a double that scores rr, or a double 6 that could not miss, and depends on the range.
    tables:
      closeCritical:
        ..1: captain
        2: mast
        3: wheel
        4: fire
        5: oneHull
        6..: twoHull
      distantCritical:
        ..1: captain
        2: mast
        3: wheel
        4: fire
        5: mast
        6..: oneHull
    parts:
      - modify: isCritical
        set: roll.double and (result == rr or roll.natural == 12 and lowestHit == 2)
      - modify: critical
        set: if band <= short then closeCritical[roll.total] else distantCritical[roll.total]

  unrated-guns:
    about: Unrated ships have long guns (class E) or carronades (class F).
    sets:
      rules.rangeModifiers.E:
        pointBlank: 2
        short: 0
        medium: -4
      rules.rangeModifiers.F:
        pointBlank: 3
        short: 0
