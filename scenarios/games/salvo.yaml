# A whole game in one file. Fight it with "broadside run", and list its rules with "broadside rules" and this file.
name: Salvo
about: Cruisers and destroyers fight for a strait across five range bands, with secret orders and a deck of damage cards.
ruleset: blank
maxTurns: 30

# There is no map. Each ship stands in the van, the middle or the rear of its own fleet.
fields:
  hull: { default: 8, track: yes, atZero: sunk }
  guns: { default: 3, track: yes, about: One die each. }
  calibre: { default: light, words: [light, heavy] }
  torpedoes: { default: 0, min: 0, about: The spreads left to launch. }
  back: { default: 2, min: 0, max: 2, about: "Where it stands: 0 is the van, and 2 the rear." }
  stance: { default: moving, words: [moving, steady, weaving, mending], about: What its latest order was. }
  fires: { default: 0, min: 0 }

counters:
  held: { per: side }   # The turns for which the side has held the strait.

classes:
  destroyer: { hull: 5, guns: 2, torpedoes: 2, cost: 20 }
  light-cruiser: { hull: 9, guns: 4, torpedoes: 1, cost: 40 }
  heavy-cruiser: { hull: 13, guns: 3, calibre: heavy, cost: 60 }

tables:
  # The least d10 that hits, by calibre and band. Quick-firing light guns are the better close in.
  gunnery:
    light: { 1: 4, 2: 6, 3: 8, 4: 9, 5: 10 }
    heavy: { 1: 8, 2: 7, 3: 6, 4: 7, 5: 9 }
  torpedoRun: { 1: 4, 2: 6, 3: 8 }

decks:
  damage:
    cards: { dud: 4, hole: 12, turret: 4, fire: 3, magazine: 1 }

rolls:
  gunRoll: d10
  torpedoRoll: d10

values:
  band: { value: 1 + self.back + target.back, about: "The range from self to target, from 1 to 5." }
  aim: if self.stance == steady then 1 else if self.stance == weaving then -1 else 0
  dodge: if target.stance == weaving then 2 else 0
  gunsNeed: min(10, gunnery[self.calibre][band] - aim + dodge)
  torpedoNeeds: torpedoRun[band] + dodge

decisions:
  order:
    kind: option
    fallback: steady
    options:
      close: { if: self.back > 0, do: [self.back -= 1, self.stance = moving] }
      open: { if: self.back < 2, do: [self.back += 1, self.stance = moving] }
      steady: { about: Its guns need 1 less., do: self.stance = steady }
      weave: { about: "Its guns need 1 more, and all that is fired at it 2 more.", do: self.stance = weaving }
      mend:
        about: It puts out its fires, and doesn't shoot.
        if: self.fires > 0
        do: [self.fires = 0, self.stance = mending]
  fireAt: { kind: ship, about: The enemy that its guns fire at. }
  aimAt: { kind: ship, where: self.back + it.back <= 2, about: The enemy that it might torpedo. }
  launch: { kind: yesNo, fallback: yes, about: Whether to spend a spread on target. }

procedures:
  takeCard:
    let: { card: draw(damage) }
    do:
      - { if: card == hole, do: target.hull -= 1 }
      - { if: card == turret, do: [target.hull -= 1, target.guns -= 1] }
      - { if: card == fire, do: target.fires += 1 }
      - { if: card == magazine, say: A magazine goes up, shuffle: damage, do: target.hull -= 4 }

turn:
  - phase: orders
    each: ships
    simultaneous: yes   # So no ship knows what another has chosen.
    do: ask(order)

  - phase: gunnery
    each: ships
    simultaneous: yes   # So a ship that is sinking still fires.
    if: self.guns > 0 and self.stance != mending
    target: ask(fireAt)
    do:
      repeat: self.guns
      if: roll(gunRoll) >= gunsNeed
      do:
        repeat: if self.calibre == heavy then 2 else 1   # A heavy shell draws two cards.
        run: takeCard

  # Torpedoes come after guns, so a ship must live through the gunfire to launch.
  - phase: torpedoes
    each: ships
    simultaneous: yes
    if: self.torpedoes > 0
    target: ask(aimAt)
    do:
      if: ask(launch)
      do:
        - self.torpedoes -= 1
        - { if: roll(torpedoRoll) >= torpedoNeeds, do: target.hull -= 2 + d4 }

  - phase: damage control
    each: ships
    simultaneous: yes
    do:
      - { if: self.fires > 0, do: self.hull -= self.fires }
      - { if: self.guns == 0 and self.torpedoes == 0, do: self.fate = struck }

  # A fleet that hangs back loses without being sunk.
  - phase: the strait
    each: sides
    if: any(friends, it.back == 0) and not any(enemies, it.back == 0)
    do:
      - side.held += 1
      - { if: side.held == 4, say: The strait is won, do: winner = side }

policies:
  brawler:
    about: Every ship makes for the van, and stays there.
    order: [close, steady]
    fireAt: { lowest: it.back }
    aimAt: { lowest: it.back }
  sniper:
    about: Every ship keeps to the rear, and fires at whatever comes nearest.
    order: [mend, steady]
    fireAt: { lowest: it.back }
    aimAt: { lowest: it.back }
  expert:
    about: Closes, and weaves once it holds the strait. A fleet with heavy guns waits until the strait is at risk.
    order:
      - if: self.fires >= 2 and self.hull > self.fires
        do: mend
      - if: side.held > 0 and self.back == 0 and all(enemies, it.back == 2)
        do: weave
      - if: enemy.held < 2 and any(friends, it.calibre == heavy)
        do: steady
      - do: close
    fireAt:
      highest: 3 * it.guns + it.torpedoes - it.hull / 2 - 3 * it.back - (if it.stance == weaving then 3 else 0)
    aimAt: { lowest: it.back + (if it.stance == weaving then 1 else 0) }

# These are used only until a file gives sides of its own.
example:
  sides:
    Red:
      policy: expert
      ships:
        Bulwark: { class: heavy-cruiser }
        Terrier: { class: destroyer, count: 2 }
    Blue:
      policy: expert
      ships:
        Lynx: { class: light-cruiser, count: 2 }
        Wasp: { class: destroyer }
  variants:
    red-brawls: { sides.Red.policy: brawler }
    no-magazine: { decks.damage.cards.magazine: 0 }
