const HAS_THE_NUMBERS = "(target.boarders > 0 or sum(friends, it.hands) >= target.hands)";
// An empty ship is derelict, so the last person aboard goes only for a last duel.
const CAN_BE_SPARED = "(self.defenders > 1 + self.hands / 8 or self.hands == 1 and target.hands == 1)";
// One plain jump in four ends in the sea.
const IS_WORTH_CROSSING = "(ties > 0 or person.ability >= 5 or target.boarders > 0)";
// Carpenters can undo a light battery's work for ever. This is the pace that sinks a ship by about turn 25.
const IS_SINKING_IT = "(target.water + target.hullDamage) * 20 >= (turn - 5) * target.buoyancy";
const NEEDS_EVERY_HAND = "relation == alongside and self.hands <= self.masts + 3";
// Pulling alongside an evader keeps it engaged, but never catches it.
const CHASE_IS_HOPELESS = "turn >= 15 and self.gunsWorking == 0 and relation == engaged and target.manoeuvre == evade";
const IS_BEATEN = "self.gunsWorking == 0 and sum(friends, it.hands) < target.hands";
const WANTS_TO_BOARD =
  "(self.gunsWorking == 0 or target.boarders > 0 or self.hands >= (if turn < 20 then 2 else 1) * target.hands)";

const HOLDS_ITS_OWN_AT_RANGE =
  "relation != alongside and 2 * sum(friends, it.gunsWorking) > sum(enemies, it.gunsWorking)";
// Several boats need less than even odds, since they can all fall on one enemy.
const IS_ONE_OF_SEVERAL_BOATS = "self.smallBoat and count(friends) > 1";
const ODDS_WANTED = `(if ${HOLDS_ITS_OWN_AT_RANGE} then 150 else if ${IS_ONE_OF_SEVERAL_BOATS} then 80 else 100)`;
// Small arms fire six times a turn alongside, and do more there than any battery.
const SHOULD_CLOSE = `(self.shooters > target.shooters or turn > 30 or self.crewOdds >= ${ODDS_WANTED})`;
const HAS_THE_STRENGTH =
  "(if self.smallBoat then self.crewOdds >= 80 else self.crewOdds >= 100 and 2 * self.crewHp > target.crewHp)";
const SHOULD_BOARD = `(target.boarders > 0 or turn > 30 or ${HAS_THE_STRENGTH})`;
// Two ships that both evade fall apart, and it costs a turn's fire to force them together again.
const MAY_COME_ALONGSIDE =
  "target.manoeuvre == alongside or target.shooters > self.shooters and target.manoeuvre != evade";
const IS_OUTMATCHED = "self.crewOdds < 65 and self.gunsWorking <= target.gunsWorking";
const CANNOT_CATCH_IT = "target.manoeuvre == evade and not faster";
const CANNOT_REPLY = `self.gunsWorking == 0 and (${CANNOT_CATCH_IT} or target.gunsWorking > 0 and self.crewOdds < 100)`;
const SHOULD_RUN = `target.boarders == 0 and (${IS_OUTMATCHED} or ${CANNOT_REPLY})`;
// Crossing takes the round. Those who cross last in one round may be the first to strike in the next.
const IS_TIME_TO_CROSS =
  "(ties > 0 or person.ability >= 5) and (not self.actsFirst or target.boarders > 0 or self.crewOdds >= 200)";
const LEAVES_A_KEEPER = "(self.defenders > 1 or target.hands == 1)";
// Each defender can cut one line in a round.
const NEEDS_MORE_LINES = "ties + hooks <= target.defenders";

/** The classes and policies are ours: the source gives none. */
export const builtIns = `
classes:
  skiff:
    { speed: 5, ac: 15, sailPoints: 8, masts: 1, buoyancy: 10, deckHeight: 0, smallBoat: yes, cost: 10,
      crew: [{ role: helmsman }, { role: sailor, count: 2 }, { role: marine, count: 5, attack: 1, ac: 12, ability: 2 }] }
  cutter:
    speed: 8
    ac: 13
    sailPoints: 20
    masts: 1
    buoyancy: 24
    deckHeight: 1
    cost: 25
    guns:
      - { side: pivot, damage: 1d6 }
      - { side: port, damage: 1d6 }
      - { side: starboard, damage: 1d6 }
    crew:
      - { role: captain, hd: 2, attack: 2, ac: 12, melee: 1d8 }
      - { role: helmsman, skill: 2 }
      - { role: gunner, count: 2, skill: 1 }
      - { role: carpenter }
      - { role: sailor, count: 7 }
  sloop:
    speed: 7
    ac: 12
    sailPoints: 30
    masts: 1
    buoyancy: 40
    deckHeight: 1
    cost: 45
    guns:
      - { side: pivot, damage: 1d6 }
      - { side: port, count: 2, damage: 1d8 }
      - { side: starboard, count: 2, damage: 1d8 }
    crew:
      - { role: captain, hd: 3, attack: 3, ac: 13, save: 12, melee: 1d8 }
      - { role: helmsman, skill: 1 }
      - { role: gunner, count: 3, skill: 2 }
      - { role: carpenter }
      - { role: marine, count: 4, attack: 1, ac: 12, ability: 2, ranged: { damage: 1d8, range: 150 } }
      - { role: sailor, count: 10 }
  caravel:
    speed: 6
    ac: 11
    sailPoints: 45
    masts: 3
    buoyancy: 60
    deckHeight: 2
    cost: 70
    guns:
      - { side: port, count: 3, damage: 1d10, monkeys: 2 }
      - { side: starboard, count: 3, damage: 1d10, monkeys: 2 }
    crew:
      - { role: captain, hd: 3, attack: 3, ac: 14, save: 12, melee: 1d8 }
      - { role: helmsman, skill: 1 }
      - { role: gunner, count: 3, skill: 2 }
      - { role: carpenter, count: 2 }
      - { role: marine, count: 6, attack: 1, ac: 13, ability: 1, ranged: { damage: 1d8, range: 150 } }
      - { role: sailor, count: 15 }
  small merchantman:
    speed: 6
    ac: 11
    sailPoints: 30
    masts: 2
    buoyancy: 50
    deckHeight: 2
    cost: 20
    guns:
      - { side: pivot, damage: 1d6 }
    crew:
      - { role: captain, hd: 2, attack: 1, ac: 11 }
      - { role: helmsman }
      - { role: gunner }
      - { role: carpenter }
      - { role: sailor, count: 7, melee: 1d4 }
  merchantman: { class: small merchantman }
  small-merchantman: { class: small merchantman }

policies:
  balanced:
    about: Fires at the hull, or at the deck if that fails, boards a much smaller crew, and runs when it is beaten.
    duties:
      - if: self.boarders > 0 or ${NEEDS_EVERY_HAND}
        do: [fight]
      - if: self.status == moored
        do: [guns, fire]
      - if: relation == alongside
        do: [helm, rigging, guns, fire]
      - if: self.hullDamage > 0 or self.helmBroken
        do: [helm, rigging, guns, fire, carpentry, bailing, sails, ready]
      - do: [helm, rigging, guns, fire, bailing, sails, ready]
    target:
      - if: purpose == crew
        do: { highest: 2 * (ties + enemyHooks) + target.boarders - target.defenders }
      - do: { highest: (if relation == alongside then 1000 else 0) + target.hullDamage + target.water + target.down }
    leavePost: self.boarders > 0
    action:
      - do: strike
      - do: tie
      - if: ${HAS_THE_NUMBERS} and ${CAN_BE_SPARED} and ${IS_WORTH_CROSSING}
        do: cross
      - do: shoot
      - if: ${HAS_THE_NUMBERS} and ties + hooks < 3
        do: hook
      - if: not ${HAS_THE_NUMBERS}
        do: cut
    aim:
      - if: target.manoeuvre == evade and not faster and target.sailPoints > 0
        do: rigging
      - if: ${IS_SINKING_IT} or target.boarders > 0
        do: hull
      - if: target.boarders > 0 and ties == 0
        do: rigging
      - do: deck
    item:
      - if: target.boarders == 0
        do: gun
      - do: person
    manoeuvre:
      - do: underway
      - if: ${IS_BEATEN}
        do: flee
      - if: ${IS_BEATEN}
        do: evade
      - if: relation == apart and target.manoeuvre == evade
        do: forceEngage
      - if: relation == apart
        do: engage
      - if: ${WANTS_TO_BOARD} and target.manoeuvre == evade
        do: forceAlongside
      - if: ${CHASE_IS_HOPELESS}
        do: hold
      - if: ${WANTS_TO_BOARD}
        do: alongside
      - if: self.hands < target.hands and (relation == alongside or target.manoeuvre in [alongside, forceAlongside])
        do: evade
      - do: hold
    strike: no

  gunner:
    about: Keeps to gun range, cuts every line, and never boards.
    action: [strike, cut, shoot]
    manoeuvre:
      - do: underway
      - if: self.gunsWorking == 0
        do: flee
      - if: self.gunsWorking == 0 or relation == alongside
        do: evade
      - if: relation == apart and target.manoeuvre == evade
        do: forceEngage
      - if: relation == apart
        do: engage
      - if: target.manoeuvre in [alongside, forceAlongside] or slower and target.manoeuvre == engage
        do: evade
      - do: hold

  boarder:
    about: Shoots away the rigging until it is the faster, forces its way alongside, and boards.
    duties:
      - if: self.boarders > 0 or self.status == moored or ${NEEDS_EVERY_HAND}
        do: [fight]
      - if: relation == alongside
        do: [helm, rigging]
      - do: [helm, rigging, guns, fire, carpentry, sails, bailing, ready]
    action:
      - do: strike
      - do: tie
      - if: ${CAN_BE_SPARED} and ${IS_WORTH_CROSSING}
        do: cross
      - if: person.range == 0 and ties + hooks < 3
        do: hook
      - if: ties + hooks == 0
        do: hook
      - do: shoot
    aim:
      - if: not faster and target.sailPoints > 0
        do: rigging
      - do: deck
    manoeuvre:
      - do: underway
      - if: target.manoeuvre == evade or target.boarders > 0
        do: forceAlongside
      - if: ${CHASE_IS_HOPELESS}
        do: hold
      - do: alongside
      - if: target.manoeuvre == evade
        do: forceEngage
      - do: engage

  runner:
    about: Runs from the start, fires only to slow a pursuer, and gives up when it is overrun.
    duties:
      - if: self.boarders > 0 or self.status == moored
        do: [fight]
      - if: relation == alongside
        do: [helm, rigging, guns]
      - do: [helm, rigging, sails, guns, fire, carpentry, bailing, ready]
    target:
      highest: (if relation == apart then 0 else 1000) + ties + enemyHooks + target.currentSpeed
    action: [strike, cut, shoot]
    aim:
      - if: self.speed >= target.speed and target.sailPoints > 0
        do: rigging
      - do: deck
    manoeuvre: [underway, flee, evade]
    strike: self.boarders > 2 * self.defenders

  expert:
    about: Sweeps the deck, closes when it has more small arms or a stronger crew, and runs from a hopeless fight.
    duties:
      - if: self.boarders > 0 or ${NEEDS_EVERY_HAND}
        do: [fight]
      - if: relation == alongside
        do: [helm, rigging, guns, fire]
      - do: [helm, rigging, guns, fire, carpentry, sails, bailing, ready]
    leavePost: self.boarders > 0 or ties > 0 or relation == alongside and (self.shooters > 0 or ${SHOULD_BOARD})
    action:
      - do: strike
      - do: shoot
      - if: ${IS_TIME_TO_CROSS} and ${LEAVES_A_KEEPER} and ${SHOULD_BOARD}
        do: cross
      - if: not ${SHOULD_BOARD} and (self.gunsWorking > 0 or self.manoeuvre == evade)
        do: cut
      - do: tie
      - if: ${NEEDS_MORE_LINES} and ${LEAVES_A_KEEPER} and ${SHOULD_BOARD}
        do: hook
    aim:
      - if: target.boarders > 0 or target.smallBoat
        do: hull
      - do: deck
    manoeuvre:
      - do: underway
      - if: if target.fighting then ${SHOULD_RUN} and not any(side.ships, it.fate == waiting) else not any(enemy.ships, it.fate == waiting)
        do: flee
      - if: ${SHOULD_RUN}
        do: evade
      - if: relation == apart and target.manoeuvre == evade
        do: forceEngage
      - if: relation == apart
        do: engage
      - if: target.manoeuvre == evade and ${SHOULD_CLOSE}
        do: forceAlongside
      - if: target.boarders > 0 or ${CANNOT_CATCH_IT} or ${SHOULD_CLOSE}
        do: alongside
      - if: self.gunsWorking > 0 and (relation == alongside or ${MAY_COME_ALONGSIDE})
        do: evade
      - do: hold

  stormer:
    about: Closes as boarder does, at any odds. Then all hands throw more hooks than can be cut, and cross together.
    extends: boarder
    leavePost: self.boarders > 0 or relation == alongside
    action:
      - do: strike
      - if: ${IS_TIME_TO_CROSS} and ${LEAVES_A_KEEPER}
        do: cross
      - do: tie
      - if: ${NEEDS_MORE_LINES} and (person.range == 0 or ties + hooks == 0)
        do: hook
      - do: shoot
`;
