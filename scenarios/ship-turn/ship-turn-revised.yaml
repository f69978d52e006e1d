name: Ship Turn, revised
about: A crew does not surrender to a smaller one. Include this file in a scenario of your own.
ruleset: ship-turn

rules:
  moraleOdds: 100
