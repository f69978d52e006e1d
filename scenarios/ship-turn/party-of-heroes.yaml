name: Four heroes board a slaver
about: For a game master. Read down.<name> for each hero's risk, and partyDown and partyLost for losing them all.
ruleset: ship-turn

sides:
  Party:
    policy: heroes-first
    ships:
      Wanderer:
        class: cutter
        crew:
          - name: Brannoc
            role: hero
            hd: 4
            hp: 26
            ac: 16
            attack: 5
            ability: 2
            save: 12
            melee: 1d8 + 2
          - name: Isaude
            role: hero
            hd: 3
            hp: 16
            ac: 14
            attack: 4
            ability: 3
            save: 13
            ranged:
              damage: 1d6
              range: 150
          - name: Pell
            role: hero
            hd: 3
            hp: 12
            ac: 13
            attack: 3
            ability: 6
            save: 11
            melee: 1d6 + 1
          - name: Odo
            role: hero
            hd: 3
            hp: 18
            ac: 16
            attack: 2
            save: 10
          - role: helmsman
            skill: 2
          - role: gunner
            count: 2
            skill: 1
          - role: carpenter
          - role: sailor
            count: 8
  Slavers:
    ships:
      Manacle:
        class: sloop

policies:
  heroes-first:
    extends: boarder
    action:
      # A badly hurt hero goes back, and stays back.
      - if: person.role == hero and person.hp * 4 <= person.fullHp and ties > 0
        do: withdraw
      - do: strike
      - do: tie
      # The heroes lead, and the crew follows.
      - if: person.role == hero and self.defenders > 1 and ties > 0 and person.hp * 4 > person.fullHp
        do: cross
      - if: person.role != hero and self.defenders > 2 and (target.boarders > 0 or ties > 0 and turn >= 6)
        do: cross
      - if: person.range == 0 and ties + hooks < 2
        do: hook
      - do: shoot

metrics:
  heroesDown: count(Wanderer.crew, it.role == hero and it.down)
  partyDown: all(Wanderer.crew, it.role != hero or it.down)
  partyLost: all(Wanderer.crew, it.role != hero or it.lost)

variants:
  against-a-caravel:
    Manacle.class: caravel

checks:
  - metric: partyLost
    between: [25%, 70%]
  - metric: ending.turnLimit
    atMost: 2%
