name: Ironclads, eight a side
ruleset: ironclads

sides:
  Red:
    ships:
      Sloop: { class: screw-sloop, count: 6 }
      Monitor: { class: monitor, count: 2 }
  Blue:
    ships:
      Cruiser: { class: screw-sloop, count: 6 }
      Ram: { class: casemate-ram, count: 2 }
