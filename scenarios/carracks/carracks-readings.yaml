name: Readings of Carracks, Cogs and Nefs
about: Winchelsea under each other reading of a rule that the source leaves unclear or leaves out.
include: [winchelsea]

variants:
  own-protection:
    rules.hitOn: own
  risk-on-flank-only:
    rules.riskFromRear: false
  short-bows:
    rules.bowRange: 1
  long-bows:
    rules.bowRange: 3
  quick-tide:
    rules.tideTurns: 3
  shaky-morale:
    rules.morale: 6
  widthwise:
    rules.layout: widthwise
