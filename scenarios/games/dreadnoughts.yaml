# A whole game in one file. Fight it with "broadside run", and list its rules with "broadside rules" and this file.
name: Dreadnoughts
about: Big-gun ships steam on an open table, and throw pools of dice against armour saves. A save of 1 is a critical hit.
ruleset: blank
maxTurns: 24   # Then night falls, and points decide.

map:
  kind: open
  size: [96, 72]   # Inches.
  startRange: 36
  shipLength: 2
  arcs: { bow: 60, broadside: 120, stern: 60 }

fields:
  hull: { default: 12, track: yes, atZero: sunk }
  fore: { default: 4, track: yes, about: The dice of its forward turrets. }
  aft: { default: 4, track: yes, about: The dice of its after turrets. }
  speed: { default: 5, track: yes, about: Inches in a move. }
  armour: { default: 4, about: The least d6 that saves. Lower is better. }
  punch: { default: 0, about: Added to the number that its target needs to save. }
  fires: { default: 0, min: 0 }
  drill: { default: careful, words: [careful, rapid, smoke], about: How it is fighting in this turn. }

classes:
  battleship: { hull: 13, fore: 4, aft: 4, speed: 5, armour: 3, punch: 1, cost: 100 }
  battlecruiser: { hull: 13, fore: 4, aft: 4, speed: 8, armour: 4, punch: 1, cost: 80 }
  armoured-cruiser: { hull: 6, fore: 3, aft: 2, speed: 7, armour: 4, punch: 0, cost: 30 }

tables:
  toHit: { 10 or less: 3, 11-20: 4, 21-30: 5, 31+: 6 }
  # Close in, shells pierce the belt. Far off, they plunge through the deck. Armour is best in between.
  pierce: { 10 or less: 1, 11-24: 0, 25+: 1 }
  criticals: { 2-4: magazine, 5: engines, 6-7: turret, 8-9: blaze, 10-12: flooding }

rolls:
  salvoRoll: (barrels)d6
  saveRoll: (landed)d6
  criticalRoll: 2d6
  fireRoll: (self.fires)d6

values:
  bearing: if arc == bow then self.fore else if arc == stern then self.aft else self.fore + self.aft
  barrels: if self.drill == rapid then bearing * 5 / 4 else if self.drill == smoke then bearing / 2 else bearing
  needed: toHit[range] + (if target.drill == smoke then 1 else 0)
  save: clamp(target.armour + self.punch + pierce[range] - 1, 2, 6)

# The map brings two more decisions: helm, which is the order that a move follows, and standOff.
decisions:
  drill:
    kind: option
    options:
      careful: { do: self.drill = careful }
      rapid:
        about: A quarter more dice, but with the flash doors open, so that a magazine hit sinks it.
        do: self.drill = rapid
      smoke:
        about: Half its dice, and shots at it need 1 more.
        do: self.drill = smoke
  fireAt: { kind: ship, where: it.range <= 36, about: The enemy that its turrets fire at. }

procedures:
  salvo:
    let:
      landed: hits(roll(salvoRoll), needed)
      saves: roll(saveRoll)
    do:
      - target.hull -= landed - hits(saves, save)
      - { repeat: "landed - hits(saves, 2)", run: critical }

  critical:
    let: { blow: "criticals[roll(criticalRoll)]" }
    do:
      - { if: blow == engines, do: target.speed -= 2 }
      - { if: blow == blaze, do: target.fires += 1 }
      - { if: blow == flooding, do: [target.hull -= 1, target.speed -= 1] }
      - if: blow == turret
        do: { if: target.fore > target.aft, do: target.fore -= 2, else: target.aft -= 2 }
      - if: blow == magazine
        do: { if: target.drill == rapid, say: She blows up, do: target.fate = sunk, else: target.hull -= 2 }

turn:
  - phase: movement
    each: ships
    order: { lowest: self.speed }   # The faster ships see what the slower have done.
    do:
      move: { turns: 1, distance: self.speed }

  - phase: orders
    each: ships
    simultaneous: yes
    do: ask(drill)

  - phase: gunnery
    each: ships
    simultaneous: yes
    target: ask(fireAt)
    do: { run: salvo }

  # A die for each fire: 1 or 2 burns a point of hull, and 5 or 6 puts it out.
  - phase: fires
    each: ships
    simultaneous: yes
    if: self.fires > 0
    do:
      let: { dice: roll(fireRoll) }
      do:
        - self.hull -= self.fires - hits(dice, 3)
        - self.fires -= hits(dice, 5)

# A sunk ship is worth its cost, and one that has fled, half. Any other gives up to half, for the hull that it has lost.
victory:
  points: >-
    sum(enemy.ships, if it.fate == sunk then it.cost else if it.fate == escaped then it.cost / 2
    else it.cost * (it.start.hull - it.hull) / (2 * it.start.hull))
  winBy: 5

policies:
  charger:
    about: Closes the range, and fires as fast as it can.
    helm: engage
    standOff: 8
    drill: rapid
    fireAt: { lowest: it.range }
  duellist:
    about: Fights carefully, at the range where armour is best.
    helm: keepRange
    standOff: 18
    fireAt: { lowest: it.range }
  expert:
    about: Keeps to plunging range, fires rapidly when it has little to lose, and withdraws a wreck behind smoke.
    helm: [{ if: self.fore + self.aft <= 2 and self.speed > 2, do: withdraw }, keepRange]
    standOff: 28
    drill:
      - { if: self.helm == withdraw, do: smoke }
      - { if: self.hull <= 9 or self.damageTaken == 0, do: rapid }
      - do: careful
    fireAt: { lowest: "it.hull + 3 * toHit[it.range] - it.cost / 20 + (if it.bears then 0 else 8)" }

# These are used only until a file gives sides of its own.
example:
  sides:
    Red:
      policy: expert
      ships:
        Monarch: { class: battleship }
        Warden: { class: armoured-cruiser, count: 2 }
    Blue:
      policy: expert
      ships:
        Falke: { class: battlecruiser, count: 2 }
  variants:
    careful-blue: { sides.Blue.policy: duellist }
    thicker-belts: { classes.battlecruiser.armour: 3 }
