name: Eustace the Monk against William of Rye
about: The source's own small game, two ships a side. It names no ships, so a cog and a nef each is our guess.
ruleset: carracks

sides:
  French:
    policy: boarder
    ships:
      Eustace:
        class: cog
      Boulogne:
        class: nef
  English:
    ships:
      William:
        class: cog
      Rye:
        class: nef

variants:
  wary-monk:
    sides.French.policy: balanced
  famous-pirate:
    sides.French.extraCommand: 1

checks:
  - metric: win.English
    between: [35%, 65%]
