name: Running the blockade
about: A schooner runs for the open sea past a frigate to leeward, and wins if it gets there.
ruleset: line-of-battle

sides:
  Runners:
    policy: runner
    onEscape: win
    ships:
      Lynx:
        class: schooner
        at: [10, 14]
        heading: E
  Blockade:
    policy:
      aim: rigging
    ships:
      Maidstone:
        class: frigate
        at: [18, 20]
        heading: E

checks:
  - metric: win.Runners
    between: [60%, 85%]
