name: Skirmish
about: A small game from a file, whose costs are wrong on purpose.
ruleset: blank
maxTurns: 30
fields:
  hull: { default: 6, track: yes, atZero: sunk }
  guns: { default: 2 }
classes:
  gunboat: { hull: 3, guns: 1, cost: 15 }
  corvette: { hull: 6, guns: 2, cost: 25 }
  cruiser: { hull: 10, guns: 4, cost: 35 }
rolls:
  toHit: d6
decks:
  damage:
    cards: [1, 1, 1, 1, 2, 3]
decisions:
  fireAt: { kind: ship }
policies:
  scatter: { fireAt: random }
turn:
  - phase: gunnery
    each: ships
    simultaneous: yes
    target: ask(fireAt)
    do:
      repeat: self.guns
      do: { if: roll(toHit) >= 4, do: target.hull -= draw(damage) }
sides:
  Red:
    policy: scatter
    ships:
      Hawk: { class: corvette }
  Blue:
    policy: scatter
    ships:
      Bear: { class: corvette }
