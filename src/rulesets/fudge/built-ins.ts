// What self's next attack adds to its dice, less the Hull. At 0, three attacks in five hit.
const SHOT = "self.guns + self.bonus - target.hull";
const THREAT = "target.guns - self.hull";
// A level of Guns and a level of Hull are worth about the same. At 1, self wins three gun duels in four.
const LEAD = "self.guns + self.hull - target.guns - target.hull";
// An even deck fight is the toss of a coin, which suits a ship that is losing with its guns or getting nowhere.
const SHOULD_BOARD = `self.crew >= target.crew and (3 * (self.crew - target.crew) >= ${LEAD} + 4 or turn > 30)`;
// Closing takes an action, and so gives the enemy the first shot, unless self has another or the enemy's turn is past.
const CAN_CLOSE_SAFELY = "(actionsLeft > 1 or target.hadTurn and turn > 2) and 4 * target.bonus < turn";
// An enemy that flees with a bonus in hand may be a lure. A friend that flees needs cover.
const CANNOT_WAIT = "target.fleeing and target.bonus == 0 or any(friends, it.fleeing) or turn > 20";
const IS_CAUGHT = "range != out and self.speed < target.speed - 1";

/** The classes and policies are ours: the source gives none. */
export const builtIns = `
classes:
  sloop: { hull: Mediocre, guns: Fair, speed: Great, maneuverability: Great, crew: Fair, cargo: 40, cost: 30 }
  brig: { hull: Fair, guns: Fair, speed: Good, maneuverability: Good, crew: Fair, cargo: 80, cost: 40 }
  frigate: { hull: Good, guns: Great, speed: Good, maneuverability: Fair, crew: Good, cargo: 100, cost: 75 }
  galleon: { hull: Great, guns: Great, speed: Mediocre, maneuverability: Poor, crew: Fair, cargo: 400, cost: 75 }
  merchantman: { hull: Good, guns: Poor, speed: Fair, maneuverability: Mediocre, crew: Mediocre, cargo: 300, cost: 25 }

policies:
  balanced:
    about: Fights with whatever it has the advantage in, mends what matters, and runs when it is beaten.
    flee: self.hull < self.start.hull and self.hull <= Poor or self.guns < Terrible and self.crew <= target.crew
    risk: self.tactics >= Good
    target:
      lowest: target.hull + (if range == out then 3 else 0)
    resist:
      - if: self.fleeing
        do: closing
      - if: closing
        do: range == cannon and self.crew <= target.crew
      - do: yes
    aim: hull
    mend: [guns, hull, speed, maneuverability]
    assist:
      - if: self.fleeing or range == out
        do: speed
      - if: range == boarding
        do: crew
      - do: guns
    action:
      - if: self.fleeing
        do: open
      - if: not self.fleeing and self.crew > target.crew
        do: board
      - if: not self.fleeing and (range == out or self.crew > target.crew and self.guns < target.hull)
        do: close
      - if: self.guns <= Poor and self.crew >= Fair
        do: repair
      - if: self.bonus == 0 and self.guns < target.hull and self.maneuverability > target.maneuverability
        do: maneuver
      - do: barrage
      - do: attack
      - do: repair

  gunner:
    about: Keeps to cannon range and fires at the hull.
    resist: if self.fleeing then closing else (range == cannon or not closing and range == out)
    action:
      - if: self.fleeing
        do: open
      - if: not self.fleeing and range == out
        do: close
      - if: self.bonus == 0 and self.guns < target.hull - 1 and self.maneuverability > target.maneuverability
        do: maneuver
      - do: barrage
      - do: attack
      - do: repair

  boarder:
    about: Closes at any cost, thins the enemy's crew, and boards.
    flee: no
    target:
      lowest: target.crew - (if range == boarding then 2 else 0)
    resist: not closing
    aim: crew
    assist:
      - if: range == boarding
        do: crew
      - do: speed
    action:
      - if: self.crew >= target.crew or self.guns < Terrible
        do: board
      - do: close
      - do: barrage
      - do: attack
      - do: repair

  pirate:
    about: Cripples the richest ship without holing it, then takes it whole.
    target:
      highest: target.cargo
    resist: self.fleeing == closing
    aim:
      - if: target.guns >= self.hull
        do: guns
      - if: target.speed >= self.speed
        do: speed
      - do: crew
    action:
      - if: self.fleeing
        do: open
      - if: not self.fleeing and self.crew > target.crew
        do: board
      - if: not self.fleeing and (range == out or self.crew > target.crew)
        do: close
      - if: self.bonus == 0 and self.guns < target.hull and self.maneuverability > target.maneuverability
        do: maneuver
      - do: barrage
      - do: attack
      - do: repair

  runner:
    about: Runs from the start, and fires only to slow a pursuer.
    flee: yes
    target:
      highest: range
    resist: closing
    aim: speed
    mend: [speed, hull, guns, maneuverability]
    assist: speed
    action:
      - do: open
      - if: self.speed < target.speed
        do: repair
      - do: attack
      - do: repair

  expert:
    about: Maneuvers for the first shot, silences dangerous guns, and runs or strikes when it is alone and beaten.
    flee:
      - if: count(enemies) == 0
        do: not any(enemy.ships, it.fate == waiting)
      - if: self.crew <= target.crew and ${LEAD} <= (if range == out then -4 else -6)
        do: count(side.ships, it.fate in [fighting, waiting]) == 1
    risk:
      - if: range == out and not target.fleeing
        do: not self.fleeing and self.tactics >= Mediocre
      - do: self.tactics >= Good or self.tactics == Fair and ${SHOT} <= -2
    target:
      - if: range != out
        do: { lowest: target.hull - 2 * target.guns }
      - do: { lowest: target.hull - 2 * target.guns + 2 * target.bonus - (if target.hadTurn then 10 else 0) }
    resist: closing or not self.fleeing
    aim:
      - if: target.crew == Terrible
        do: crew
      - if: target.hull >= Fair and ${THREAT} >= 0 and ${THREAT} <= ${SHOT} and ${SHOT} < target.hull + 3
        do: guns
      - do: hull
    action:
      - if: ${SHOULD_BOARD}
        do: board
      - if: self.fleeing and ${IS_CAUGHT}
        do: strike
      - if: self.fleeing
        do: open
      - if: range == cannon and ${SHOT} <= 0 and ${SHOULD_BOARD}
        do: close
      - if: range != out and self.bonus == 0 and ${SHOT} <= 0 and self.maneuverability >= target.maneuverability + 2
        do: maneuver
      - if: ${SHOT} <= 0
        do: barrage
      - if: self.fleeing or self.guns < Terrible or ${SHOT} <= -4
        do: repair
      - if: range == out and not self.fleeing and (${CAN_CLOSE_SAFELY} or ${CANNOT_WAIT})
        do: close
      - if: range == out and not self.fleeing and self.maneuverability + self.bonus >= target.maneuverability
        do: maneuver
      - if: range != out and ${SHOT} <= -2 and self.maneuverability + self.bonus > target.maneuverability
        do: maneuver
      - do: attack
      - do: repair

  privateer:
    about: Keeps after one rich ship, shoots away its guns and then its sails, and boards when that is safe.
    extends: expert
    target:
      - if: range != out
        do: { highest: 100 * (${THREAT}) + target.cargo + 100 * target.damageTaken + (if range == boarding then 1000 else 0) }
      - do: { highest: target.cargo + target.damageTaken - target.lead }
    aim:
      - if: ${THREAT} >= 0
        do: guns
      - if: target.fleeing and target.speed >= self.speed - 1 and target.speed >= Terrible
        do: speed
      - do: crew
    action:
      - if: self.fleeing
        do: open
      - if: self.crew > target.crew + 1
        do: board
      - if: not self.fleeing and (range == out or self.crew > target.crew + 1)
        do: close
      - do: barrage
      - if: ${SHOT} <= -2 and self.maneuverability > target.maneuverability
        do: maneuver
      - do: attack
      - do: repair

  trader:
    about: Runs, fires at a faster pursuer's sails, and strikes when it is crippled or about to be overrun.
    extends: runner
    risk: self.tactics >= Good
    action:
      - if: self.speed < self.start.speed and ${IS_CAUGHT} or range == boarding and self.crew < target.crew
        do: strike
      - if: self.effectiveSpeed < target.effectiveSpeed and ${SHOT} >= -1
        do: attack
      - do: open
      - do: attack
      - do: repair
`;
