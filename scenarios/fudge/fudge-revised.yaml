name: Fudge, revised
about: Settings for a longer fight that no one tactic settles. Include this file in a scenario of your own.
ruleset: fudge

rules:
  # Aimed hits all go to the Guns and the Hull, and two or three of them end the battle.
  hitLocation: d6
  barrageCounts: extra

houseRules:
  no-circling:
    about: A ship that holds a bonus can't maneuver for a bigger one.
    modify: legal.maneuver
    if: self.bonus > 0
    set: no
