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
        crew:
          - role: helmsman
            skill: 2
          - role: gunner
            count: 2
            skill: 1
          - role: sailor
            count: 14
            attack: 1
  Trader:
    policy: prudent
    onEscape: win
    ships:
      Good Intent:
        class: small merchantman
        guns:
          - side: pivot
            count: 2
            damage: 1d8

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
    strike: self.hands <= 2 and self.hands < target.hands
  prudent:
    extends: runner
    manoeuvre:
      - if: self.sailPoints * 2 <= self.start.sailPoints
        do: stop
      - do: flee
      - do: evade
    strike: self.stopped or self.boarders > self.defenders

params:
  boardAtSpeed: 4

checks:
  - metric: ending.escaped
    between: [3%, 40%]
  - metric: ending.turnLimit
    atMost: 2%
