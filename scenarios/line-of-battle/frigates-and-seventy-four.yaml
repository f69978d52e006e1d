name: Two frigates against a 74
about: 1797. Indefatigable and Amazon fall on Droits de l'Homme, whose lower gunports are shut by the sea.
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
        broadside: 8

variants:
  halved-damage:
    houseRules.rate-table.enabled: false
  calm-sea:
    Droits.broadside: 10
