name: A merchantman runs from a cutter
about: The trader gets away if it can cut up the raider's sails. With its own in rags, it heaves to and strikes.
ruleset: ship-turn

sides:
  Raider:
    policy: privateer
    ships:
      Stoat:
        class: cutter
        speed: 7
  Trader:
    policy: prudent
    onEscape: win
    ships:
      Good Intent:
        class: small merchantman

policies:
  privateer:
    extends: boarder
    aim: [rigging, deck]
    # It boards only when the guns have slowed the prize.
    manoeuvre:
      - if: relation == apart and target.manoeuvre == evade
        do: forceEngage
      - if: relation == apart or target.currentSpeed > params.boardAtSpeed
        do: engage
      - do: forceAlongside
      - do: alongside
  prudent:
    extends: runner
    manoeuvre:
      - if: self.sailPoints * 3 <= self.start.sailPoints
        do: stop
      - do: flee
      - if: relation == apart or not slower
        do: evade
      - do: hold
    strike: self.stopped or self.boarders > self.defenders

params:
  boardAtSpeed: 4

checks:
  - metric: ending.escaped
    between: [10%, 70%]
  - metric: ending.turnLimit
    atMost: 2%
