name: One cog against another, for timing
ruleset: carracks
sides:
  Red:
    ships:
      Thomas: { class: cog }
  Blue:
    ships:
      Christopher: { class: cog }
