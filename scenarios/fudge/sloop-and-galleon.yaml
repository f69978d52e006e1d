name: Pirate sloop against a galleon
about: A fast raider with a hard crew tries to board a treasure ship before its guns tell.
ruleset: fudge

classes:
  raider:
    class: sloop
    hull: Good
    guns: Good
    crew: Great
    cost: 70

sides:
  Pirates:
    policy: boarder
    ships:
      Revenge:
        class: raider
        tactics: Good
  Crown:
    policy: gunner
    ships:
      Santa Ana:
        class: galleon

variants:
  random-hits:
    rules.hitLocation: d6
  no-gauge:
    rules.gaugeEvery: 0

checks:
  - metric: win.Pirates
    between: [45%, 60%]
  - metric: turns
    atMost: 4
