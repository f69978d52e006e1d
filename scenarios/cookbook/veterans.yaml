name: Veterans
about: In a series, a counter that never resets lets a crew learn from each ship that it sinks.
include: [cookbook-duel]

series: 3

houseRules:
  veterans:
    counters:
      victories:
        per: ship
        max: 1
        reset: never
    parts:
      - on: fate
        if: self.fate == sunk
        do: target.victories += 1
      - modify: gunsRoll
        if: self.victories > 0
        add: 1
