name: A merchantman runs from a cutter
about: Torn sails are soon mended, so the slower trader escapes only by hitting the raider's mast or helm.
ruleset: ship-turn

params:
  boardInTurn: 6

sides:
  Raider:
    policy: privateer
    ships:
      Stoat:
        class: cutter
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

policies:
  privateer:
    about: Sweeps the prize's deck for a while, and then boards.
    extends: boarder
    aim: deck
    manoeuvre:
      - if: relation == apart
        do: forceEngage
      - if: relation == apart or turn < params.boardInTurn
        do: engage
      - do: forceAlongside
      - do: alongside
    strike: self.hands <= 2 and self.hands < target.hands
  prudent:
    about: Runs, but heaves to and strikes once it has lost a mast.
    extends: runner
    manoeuvre:
      - do: flee
      - if: self.masts < self.start.masts and slower
        do: stop
      - do: evade
    strike: self.stopped or self.boarders > self.defenders

variants:
  board-at-once:
    params.boardInTurn: 1

checks:
  - metric: ending.escaped
    between: [3%, 40%]
  - metric: ending.turnLimit
    atMost: 2%
