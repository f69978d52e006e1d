name: Does experience snowball?
about: The campaign of eight battles, with the chance that the Union wins again after it has won once.
include: [cruiser-campaign]

metrics:
  secondAfterFirst:
    of: series['2'].win.Union
    given: series['1'].win.Union
  lastAfterFirst:
    of: winner == Union
    given: series['1'].win.Union
  lastAfterSeventh:
    of: winner == Union
    given: series['7'].win.Union
