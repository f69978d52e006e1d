name: A boarding action, for timing
about: Two equal crews start alongside and board. Change params.people to see how the cost grows.
ruleset: ship-turn

params:
  people: 20

rules:
  startRelation: alongside

classes:
  boarding-sloop:
    class: sloop
    crew:
      - role: helmsman
      - role: marine
        count: params.people / 5
        attack: 1
        ac: 12
        ranged:
          damage: 1d8
          range: 150
      - role: sailor
        count: params.people - params.people / 5 - 1

sides:
  Red:
    policy: boarder
    ships:
      Hawk:
        class: boarding-sloop
  Blue:
    policy: boarder
    ships:
      Bear:
        class: boarding-sloop
