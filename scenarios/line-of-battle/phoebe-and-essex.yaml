name: Phoebe against Essex
about: 1814. Long guns against carronades, in a ship that has just lost a topmast and can't force the range.
ruleset: line-of-battle

sides:
  British:
    ships:
      Phoebe:
        class: frigate
        gunClass: B
  American:
    ships:
      Essex:
        class: frigate
        gunClass: D
        crew: 6

houseRules:
  lost-topmast:
    about: A squall took Essex's main topmast before the action, and it can't be replaced under fire.
    parts:
      - on: battleStart
        do: Essex.rigging -= 3
      - modify: legal.rigging
        if: self == Essex and self.rigging >= 3
        set: no

variants:
  sound-rigging:
    houseRules.lost-topmast.enabled: false
  yardarm-to-yardarm:
    sides.British.policy: close-action

checks:
  - metric: win.British
    atLeast: 55%
