name: Three-deckers yardarm to yardarm
about: Two first rates in close action, where a broadside can hardly miss. The range-criticals rule matters here.
ruleset: line-of-battle
include: [fire-as-she-bears]

sides:
  British:
    policy: close-action
    ships:
      Sovereign:
        class: first-rate
        quality: crack
  Spanish:
    policy: close-action
    ships:
      Santa Ana:
        class: first-rate

metrics:
  criticalHits: criticals.British + criticals.Spanish
