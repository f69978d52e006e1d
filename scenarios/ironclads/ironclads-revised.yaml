name: Ironclads, revised
about: Settings under which ships get in each other's way, as they would on a table. Include this file in a scenario of your own.
ruleset: ironclads

rules:
  # No gun fires through a ship or a hulk.
  masking: yes
  # No two ships end a move within an inch of each other.
  seaRoom: 1
