name: A shifting wind
about: At each turn's end the wind may back or veer by a point. The compass is a ring, so NW and one more is N.
include: [sister-frigates]

tables:
  shift: { 1: -1, 2-5: 0, 6: 1 }

houseRules:
  shifting-wind:
    on: roundEnd
    do: wind += shift[d6]
