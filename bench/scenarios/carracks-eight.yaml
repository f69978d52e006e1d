name: Carracks, eight a side
ruleset: carracks

sides:
  Red:
    ships:
      Cog: { class: cog, count: 6 }
      Nef: { class: nef, count: 2 }
  Blue:
    ships:
      Carrack: { class: carrack, count: 2 }
      Barca: { class: nef, count: 6 }
