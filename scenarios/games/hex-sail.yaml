# A whole game in one file. Fight it with "broadside run", and list its rules with "broadside rules" and this file.
name: Hex Sail
about: Wooden ships plot their moves on hexes, choose their shot, and try to cross a bow or a stern with a loaded battery.
ruleset: blank
maxTurns: 60

map:
  kind: hex
  size: [40, 30]
  wind: N
  startRange: 18

fields:
  hull: { default: 10, track: yes, atZero: struck }
  rigging: { default: 6, track: yes }
  guns: { default: 3, track: yes, about: Added to each broadside's roll. }
  drill: { default: 0, about: "The crew's quality, from -1 to 2." }
  handiness: { default: 1, min: 1, max: 3, about: The hexsides by which it can turn in a move. }
  portShot: { default: round, words: [round, chain, double] }
  starboardShot: { default: round, words: [round, chain, double] }

counters:   # The turns of work until each battery is loaded.
  portWork: { per: ship }
  starboardWork: { per: ship }

classes:
  sloop: { hull: 7, rigging: 5, guns: 2, handiness: 2, cost: 20 }
  frigate: { hull: 11, rigging: 6, guns: 3, handiness: 2, cost: 40 }
  two-decker: { hull: 16, rigging: 8, guns: 5, handiness: 1, cost: 60 }

tables:
  sailing: { inIrons: 0, beating: 2, beam: 3, quarter: 4, running: 3 }   # Hexes in a move.
  reach: { round: 8, chain: 4, double: 2 }
  closeness: { 3 or less: 1, 4-5: 0, 6-8: -2 }
  # The hit tables are read with 2d6 plus the broadside's weight.
  hullHits:
    7 or less: {}
    8-9: { hull: 1 }
    10-11: { hull: 1, rigging: 1 }
    12-13: { hull: 2, guns: 1 }
    14-16: { hull: 3, rigging: 1 }
    17+: { hull: 5, guns: 1 }
  riggingHits: { 6 or less: 0, 7-9: 1, 10-12: 2, 13+: 3 }

rolls:
  broadsideRoll: 2d6
  reloadRoll: d6
  nerveRoll: 2d6

values:
  speed:
    about: The hexes that self can sail on its heading. Lost rigging takes its share, rounded in the ship's favour.
    value: (sailing[self.pointOfSail] * self.rigging + self.start.rigging - 1) / max(1, self.start.rigging)
  rakeBonus: if range > 3 or not raking then 0 else if aspect == stern then 4 else 2
  weight: self.guns + self.drill + closeness[range] + rakeBonus + (if shot == double then 3 else 0)

# The map brings two more decisions: helm, which is the order that a move follows, and standOff.
decisions:
  fireAt:
    kind: ship
    where: it.arc == battery and it.range <= reach[shot]
    about: The enemy that a loaded battery bears on.
  fire: { kind: yesNo, fallback: yes, about: "Whether to fire at target now, or save the load." }
  load: { kind: option, options: [round, chain, double], about: What an empty battery is loaded with. }

procedures:
  broadside:
    let: { total: roll(broadsideRoll) + weight }
    if: shot == chain
    do: target.rigging -= riggingHits[total]
    else:
      let: { blow: "hullHits[total]" }
      do: [target.hull -= blow.hull, target.rigging -= blow.rigging, target.guns -= blow.guns]

  fireBattery:
    target: ask(fireAt)
    if: ask(fire)
    do:
      - { if: rakeBonus > 0, say: A rake! }
      - { run: broadside, with: { shot: shot } }
      # The battery misses a turn, or two after double shot. A quick crew saves one.
      - let:
          work: (if shot == double then 3 else 2) - (if roll(reloadRoll) + self.drill >= 6 then 1 else 0)
        do: { if: battery == port, do: self.portWork = work, else: self.starboardWork = work }

turn:
  - phase: movement
    each: ships
    simultaneous: yes   # Moves are plotted in secret, and the ships then advance together.
    do:
      move:
        turns: if self.rigging > 0 then self.handiness else turn % 2   # A dismasted ship turns on every other move.
        distance: speed

  - phase: broadsides
    each: ships
    simultaneous: yes
    if: self.guns > 0
    do:
      - { if: self.portWork == 0, run: fireBattery, with: { battery: port, shot: self.portShot } }
      - { if: self.starboardWork == 0, run: fireBattery, with: { battery: starboard, shot: self.starboardShot } }

  - phase: reloading
    each: ships
    do:
      - { if: self.portWork == 1, do: self.portShot = ask(load) }
      - { if: self.starboardWork == 1, do: self.starboardShot = ask(load) }
      - { if: self.portWork > 0, do: self.portWork -= 1 }
      - { if: self.starboardWork > 0, do: self.starboardWork -= 1 }

  # A ship that is battered, dismasted or silenced may strike to an enemy close by.
  - phase: colours
    each: ships
    simultaneous: yes
    if: (self.hull * 3 <= self.start.hull or self.rigging == 0 or self.guns == 0) and range <= 4
    do:
      if: roll(nerveRoll) + self.drill <= 5
      do: self.fate = struck

policies:
  yardarm:
    about: Lays itself alongside, with double shot.
    helm: engage
    standOff: 0
    load: double
  long-bowls:
    about: Keeps its distance, and fires round shot whenever it can.
    helm: keepRange
    standOff: 5
  crippler:
    about: Shoots away the rigging, and then works round to rake.
    helm: [{ if: target.rigging <= 2, do: rake }, engage]
    standOff: 3
    load: [{ if: target.rigging > 2, do: chain }, round]
  expert:
    about: Fights at three hexes, but crowds a heavier ship, which is slow to turn. It rakes any that can barely move.
    helm: [{ if: target.rigging <= 2, do: rake }, engage]
    standOff: if self.start.guns < target.start.guns then 0 else 3
    fireAt: { lowest: it.range + it.hull / 4 - (if it.raking then 3 else 0) }
    fire: range <= 6
    load: [{ if: range == 1, do: double }, round]

# These are used only until a file gives sides of its own.
example:
  sides:
    Red:
      policy: expert
      ships:
        Resolute: { class: two-decker }
        Swift: { class: sloop }
    Blue:
      policy: expert
      ships:
        Sirene: { class: frigate }
        Naiade: { class: frigate }
  variants:
    crack-crew: { Resolute.drill: 2 }
    no-rakes: { values.rakeBonus: 0 }
