name: Line of Battle, eight a side
ruleset: line-of-battle

sides:
  Red:
    ships:
      Seventy-four: { class: seventy-four, count: 5 }
      Frigate: { class: frigate, count: 3 }
  Blue:
    ships:
      Second-rate: { class: second-rate, count: 3 }
      Fourth-rate: { class: fourth-rate, count: 5 }
