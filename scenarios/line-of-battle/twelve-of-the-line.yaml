name: Twelve of the line a side
about: A fleet action in line ahead. Three crack ships on one side meet heavier metal and bigger crews on the other.
ruleset: line-of-battle
battles: 20000

sides:
  British:
    policy: line
    ships:
      British Van:
        class: seventy-four
        count: 3
        quality: crack
      British Flag:
        class: first-rate
      British Centre:
        class: seventy-four
        count: 5
      British Rear:
        class: fourth-rate
        count: 3
  French:
    policy: line
    ships:
      French Van:
        class: second-rate
        count: 2
      French Flag:
        class: first-rate
      French Centre:
        class: seventy-four
        count: 7
        crew: 15
      French Rear:
        class: fourth-rate
        count: 2

checks:
  - metric: ending.turnLimit
    atMost: 5%
