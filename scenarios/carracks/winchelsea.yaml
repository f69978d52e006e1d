name: Winchelsea, 1350
about: Edward III's cogs, packed with archers and men at arms, meet a Castilian fleet of taller ships. Six a side.
ruleset: carracks

sides:
  English:
    ships:
      Jerusalem:
        class: cog
        archers: 3
      Salle du Roi:
        class: cog
        archers: 3
      Thomas:
        class: cog
        crew: 5
        archers: 3
        menAtArms: 2
      Edward:
        class: cog
        archers: 3
      Bylbawe:
        class: cog
      Plenty:
        class: cog
  Castile:
    ships:
      Pinaza:
        class: nef
      Santiago:
        class: cog
      Capitana:
        class: carrack
      Almiranta:
        class: carrack
      Trinidad:
        class: cog
      Barca:
        class: nef

checks:
  - metric: win.English
    between: [35%, 65%]
  - metric: ending.turnLimit
    atMost: 2%
