name: Shannon against Chesapeake
about: 1813. Broadsides of 550 and 542 lb, and a crack crew of 330 against 379. Both captains want close action.
ruleset: line-of-battle

sides:
  British:
    policy: close-action
    ships:
      Shannon:
        class: frigate
        crew: 8
        quality: crack
  American:
    policy: close-action
    ships:
      Chesapeake:
        class: frigate
        crew: 9

checks:
  - metric: win.British
    atLeast: 58%
