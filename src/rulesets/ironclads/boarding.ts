import { Fate } from "../../ruleset.ts";
import { loseCrew } from "./damage.ts";
import { areLocked } from "./locking.ts";
import { type Ship, vocabulary } from "./vocabulary.ts";
import { Weapon } from "./words.ts";

const { battle, rules } = vocabulary;
const { boardingRoll } = vocabulary.rolls;
const { boardingLosses } = vocabulary.values;
const { attacked } = vocabulary.events;
const { sendBoarders } = vocabulary.decisions;

/** I2: each locked ship may board one other. All rounds are rolled before any is applied. */
export function fightBoardings(): void {
  const { ships } = battle;
  for (let i = 0; i < ships.length && !battle.over; i++) if ((ships[i] as Ship).locks > 0) board(ships[i] as Ship);
  for (let i = 0; i < ships.length && !battle.over; i++) {
    const ship = ships[i] as Ship;
    if (ship.boardingOn !== null) settle(ship, ship.boardingOn);
  }
}

function board(ship: Ship): void {
  for (let i = 0; i < ship.enemies.length && ship.boardingOn === null; i++) {
    const enemy = ship.enemies[i] as Ship;
    if (areLocked(ship, enemy) && sendBoarders.decide(ship, enemy)) fightRound(ship, enemy);
  }
}

/** I5: there is one roll, the boarders', so the defending captain's skill and luck count against it. */
function fightRound(ship: Ship, target: Ship): void {
  const roll = boardingRoll.roll(
    ship,
    target,
    rules.boardingOdds.at(((ship.crew * 100) / Math.max(target.crew, 1)) | 0),
    target.armour >= rules.ironcladArmour ? rules.closedUpModifier : 0,
    ship.boarding,
    ship.lucky,
    0 - target.boarding,
    0 - target.lucky,
  );
  const winner = roll >= rules.boardingTarget ? ship : target;
  const losses = Math.ceil((winner.crew * rules.boardingLosses) / 100) | 0;
  winner.boardingSuccesses++;
  winner.luckySuccesses++;
  battle.log?.say(`${winner.name} wins the round: the boarders needed ${rules.boardingTarget}.`, ship);
  ship.boardingOn = target;
  ship.boardingTotal = roll;
  ship.boardingToll = boardingLosses.of(winner, winner === ship ? target : ship, losses);
  attacked.fire(ship, target, Weapon.boarders, roll - rules.boardingTarget);
}

function settle(ship: Ship, target: Ship): void {
  ship.boardingOn = null;
  if (ship.boardingTotal < rules.boardingTarget) loseCrew(ship, ship.boardingToll, target, Fate.captured);
  else {
    loseCrew(target, ship.boardingToll, ship, Fate.captured);
    if (ship.boardingTotal >= rules.captureTarget) battle.setFate(target, Fate.captured);
  }
}
