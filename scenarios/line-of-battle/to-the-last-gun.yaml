name: To the last gun
about: An elite crew that will not strike, in a stout ship with few guns. The last-guns rule matters here.
ruleset: line-of-battle
include: [fire-as-she-bears]

sides:
  American:
    policy: close-action
    ships:
      Richard:
        class: frigate
        broadside: 3
        hull: 8
        crew: 8
        quality: elite
  British:
    ships:
      Serapis:
        class: frigate
