name: Ironclads, twelve a side
ruleset: ironclads

sides:
  Red:
    ships:
      Monitor: { class: monitor, count: 3 }
      Sloop: { class: screw-sloop, count: 6 }
      Gunboat: { class: side-wheeler, count: 3 }
  Blue:
    ships:
      Ram: { class: casemate-ram, count: 3 }
      Cruiser: { class: screw-sloop, count: 5 }
      Steamer: { class: side-wheeler, count: 4 }
