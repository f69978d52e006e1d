import { Fate } from "../../ruleset.ts";
import { needing } from "../common/telling.ts";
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
  for (const ship of ships) if (ship.locks > 0 && !battle.over) board(ship);
  for (const ship of ships) if (ship.boardingOn !== null && !battle.over) settle(ship, ship.boardingOn);
}

function board(ship: Ship): void {
  battle.log?.acts(ship);
  for (const enemy of ship.enemies) {
    if (!areLocked(ship, enemy) || !sendBoarders.decide(ship, enemy)) continue;
    fightRound(ship, enemy);
    return;
  }
}

/** I5: there is one roll, the boarders', so the defending captain's skill and luck count against it. */
function fightRound(ship: Ship, target: Ship): void {
  const roll = boardingRoll.roll(ship, target, {
    odds: rules.boardingOdds.at(Math.floor((ship.crew * 100) / Math.max(target.crew, 1))),
    closedUp: target.armour >= rules.ironcladArmour ? rules.closedUpModifier : 0,
    boarding: ship.boarding,
    lucky: ship.lucky,
    defendersBoarding: 0 - target.boarding,
    defendersLucky: 0 - target.lucky,
  });
  const winner = roll >= rules.boardingTarget ? ship : target;
  const losses = Math.ceil((winner.crew * rules.boardingLosses) / 100);
  winner.boardingSuccesses++;
  winner.luckySuccesses++;
  battle.log?.attack(
    `${ship.name} boards ${target.name}, and ${winner === ship ? "wins the round" : "is beaten back"} ${needing(roll, rules.boardingTarget)}.`,
    ship,
    target,
  );
  ship.boardingOn = target;
  ship.boardingTotal = roll;
  ship.boardingToll = boardingLosses.of(winner, winner === ship ? target : ship, losses);
  attacked.fire(ship, target, Weapon.boarders, roll - rules.boardingTarget);
}

function settle(ship: Ship, target: Ship): void {
  battle.log?.acts(ship);
  ship.boardingOn = null;
  if (ship.boardingTotal < rules.boardingTarget) loseCrew(ship, ship.boardingToll, target, Fate.captured);
  else {
    loseCrew(target, ship.boardingToll, ship, Fate.captured);
    if (ship.boardingTotal >= rules.captureTarget) battle.setFate(target, Fate.captured);
  }
}
