name: Long guns and carronades
about: Two brigs alike but for their guns. The unrated-guns rule matters here.
ruleset: line-of-battle
include: [fire-as-she-bears]

sides:
  Guns:
    ships:
      Vixen:
        class: brig
        gunClass: E
  Carronades:
    ships:
      Reindeer:
        class: brig
        gunClass: F
