name: A morale chit bag
about: Each ship has its own bag, and draws a chit whenever it is damaged. A drawn chit stays out, so the worst must come in time.
include: [cookbook-duel]

fields:
  morale: { default: 6, track: yes, atZero: struck }

decks:
  chits:
    per: ship
    cards: [0, 1, 1, 2, 2, 4]

houseRules:
  morale:
    on: damaged
    do: self.morale -= draw(chits)
