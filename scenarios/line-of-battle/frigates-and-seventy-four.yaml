name: Two frigates against a 74
about: 1797. Indefatigable and Amazon fall on a lone 74, Droits de l'Homme. The rate-table rule matters here.
ruleset: line-of-battle
include: [fire-as-she-bears]

sides:
  British:
    ships:
      Indefatigable:
        class: heavy-frigate
        quality: crack
      Amazon:
        class: frigate
  French:
    ships:
      Droits:
        class: seventy-four

variants:
  lower-ports-shut:
    Droits.broadside: 7

checks:
  - metric: ending.turnLimit
    atMost: 3%
