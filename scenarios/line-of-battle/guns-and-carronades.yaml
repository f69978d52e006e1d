name: Long guns and carronades
about: Two sloops alike but for their guns. The unrated-guns rule matters here.
ruleset: line-of-battle
include: [fire-as-she-bears]

sides:
  Guns:
    ships:
      Vixen:
        class: sloop
        gunClass: E
  Carronades:
    ships:
      Reindeer:
        class: sloop
        gunClass: F
