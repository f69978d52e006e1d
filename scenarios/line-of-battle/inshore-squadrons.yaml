name: Inshore squadrons
about: A frigate and carronade sloops against a 74 and long-gun schooners. All five house rules come into play.
ruleset: line-of-battle
include: [fire-as-she-bears]

sides:
  British:
    ships:
      Razee:
        class: heavy-frigate
        quality: crack
      Sloop:
        class: sloop
        count: 3
  French:
    ships:
      Vaisseau:
        class: seventy-four
      Goelette:
        class: schooner
        count: 2

variants:
  base-game:
    houseRules.tack-penalty.enabled: false
    houseRules.rate-table.enabled: false
    houseRules.last-guns.enabled: false
    houseRules.range-criticals.enabled: false
    houseRules.unrated-guns.enabled: false

metrics:
  criticalHits: criticals.British + criticals.French

checks:
  - metric: win.British
    between: [38%, 58%]
  - metric: win.British
    variant: base-game
    changeBetween: [-35%, -10%]
