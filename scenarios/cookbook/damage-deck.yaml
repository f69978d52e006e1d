name: A damage deck
about: Each level of a hit draws a card from one shared deck. The magazine card has the deck shuffled.
include: [cookbook-duel]

decks:
  damage:
    cards: { splinters: 6, sails: 3, gun: 2, magazine: 1 }

houseRules:
  damage-cards:
    on: hit
    do:
      repeat: damage
      let: { card: draw(damage) }
      do:
        - { if: card == sails, do: target.speed -= 1 }
        - { if: card == gun, do: target.guns -= 1 }
        - if: card == magazine
          say: The powder room goes up
          shuffle: damage
          do: target.fate = sunk
