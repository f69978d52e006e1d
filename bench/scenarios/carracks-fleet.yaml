name: Carracks, twelve a side
ruleset: carracks

sides:
  Red:
    ships:
      Cog: { class: cog, count: 8, archers: 3 }
      Nef: { class: nef, count: 2 }
      Galley: { class: galley, count: 2 }
  Blue:
    ships:
      Carrack: { class: carrack, count: 3 }
      Hulk: { class: cog, count: 5 }
      Barca: { class: nef, count: 4 }
