name: Line of Battle, revised
about: The five house rules, with settings that make our stand-in game more like a sea fight. Include this file in a scenario of your own.
ruleset: line-of-battle
include: [fire-as-she-bears]

rules:
  # A rake comes from close by, and from within two points of the keel.
  rakeArc: 22
  rakeRange: 6
  # No ship fires through another, or through a hulk.
  masking: yes
  # A good hit holes a ship as well as dismounting its guns, so a stout ship outlasts a frail one.
  resultDamage:
    rr: { r: 1, hull: 1 }
    rrHull: { r: 1, hull: 2 }

houseRules:
  weight-of-metal:
    about: A ship of the line's hit on a frigate, or on anything smaller, takes 1 more Hull.
    modify: hullHits
    if: self.rate <= rules.largeRate and target.rate >= rules.smallRate
    add: 1

  heavy-criticals:
    about: The other reading of range-criticals, in which a double that scores rrHull is a critical too.
    modify: isCritical
    if: roll.double and result == rrHull
    set: yes
