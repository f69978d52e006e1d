name: Reinforcements
about: Red's consort comes on a rolled turn, and Blue's when the Bear is hurt. Each comes out of the haze at cannon range.
include: [cookbook-duel]

sides:
  Red:
    ships:
      Kestrel: { class: brig, arrives: 1 + d4 }
  Blue:
    ships:
      Cub: { class: frigate, arrives: Bear.hull < Bear.start.hull }

houseRules:
  out-of-the-haze:
    on: arrived
    do: range = cannon
