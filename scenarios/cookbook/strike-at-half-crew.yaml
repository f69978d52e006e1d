name: Striking the colours at half crew
about: A ship surrenders when half the levels between its starting Crew and −4 are gone.
include: [cookbook-duel]

houseRules:
  strike-at-half-crew:
    on: damaged
    if: track == crew and 2 * (self.crew + 4) <= self.start.crew + 4
    do: self.fate = struck
