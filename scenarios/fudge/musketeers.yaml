name: Three heroes in pursuit
about: A party helps a small ship against a bigger one. What does it cost them?
ruleset: fudge

rules:
  hitLocation: d6

sides:
  Heroes:
    policy: all-hands
    ships:
      Espoir:
        class: brig
        crew: Good
        tactics: Good
        heroes:
          - name: Gunner
            bonus: 1
          - name: Duellist
            bonus: 1
            survival: Great
          - name: Pilot
            survival: Good
  Villain:
    ships:
      Corbeau:
        class: frigate

policies:
  all-hands:
    extends: boarder
    assist:
      - if: range == boarding or hero.survival >= Great
        do: crew
      - if: hero.bonus > 0
        do: guns
      - do: speed

variants:
  stay-below:
    policies.all-hands.assist: none

checks:
  - metric: ending.turnLimit
    atMost: 2%
