name: Armour, from a sheet
about: Armour is a field of your own, so a sheet may have a column for it. It is taken off each hit, down to 1.
ruleset: fudge

fields:
  armour: { default: 0, min: 0, about: Taken off each hit. }

sides: { from: armoured-fleets.csv }

houseRules:
  armour:
    modify: damage
    if: target.armour > 0
    set: max(1, value - target.armour)
