import { pay } from "./command.ts";
import { lock } from "./grapples.ts";
import { arcOf, areAdjacent, enemiesAlongside, pairOf } from "./grid.ts";
import { fightMelee } from "./melee.ts";
import { hasMadeContact } from "./move.ts";
import { rollRisk } from "./risk.ts";
import { callInOrder, rosterOf } from "./roster.ts";
import { type Ship, type Side, vocabulary } from "./vocabulary.ts";
import { Arc, Peril } from "./words.ts";

const { battle, rules } = vocabulary;
const { attackCost } = vocabulary.values;
const { grappled } = vocabulary.events;
const { target, attack } = vocabulary.decisions;

export function makeAttacks(side: Side): void {
  if (battle.touching > 0) callInOrder(side, hasAttackOpen, offerAttack);
}

/** C8: a pair fights at most once a turn. Nobody boards a fixed ship, or from one. */
export function canReach(ship: Ship, enemy: Ship): boolean {
  return areAdjacent(ship, enemy) && pairOf(ship, enemy).foughtInTurn !== battle.turn && !ship.fixed && !enemy.fixed;
}

/** Whether the ship could still attack in this turn, given the CP. */
function hasAttackOpen(ship: Ship): boolean {
  if (enemiesAlongside(ship) === 0 || ship.fleeing || ship.hasAttacked) return false;
  for (const enemy of ship.enemies) {
    if (enemy.fighting && canReach(ship, enemy)) return true;
  }
  return false;
}

/** The CP that the side would have left after making every attack that is open to it. */
export function spareCommand({ ships, command }: Side): number {
  if (battle.touching === 0) return command;
  let spare = command;
  for (const ship of ships) {
    if (ship.fighting && hasAttackOpen(ship)) spare -= attackCost.of(ship, rules.attackCost);
  }
  return spare;
}

/** C8: the ship may pay to attack one adjacent enemy. The two are then locked, and fight at once. */
function offerAttack(ship: Ship): void {
  const cost = attackCost.of(ship, rules.attackCost);
  if (ship.fleeing || ship.side.command < cost) return;
  const enemy = target.pick(ship, rosterOf(ship.side.enemy));
  if (enemy === null || !attack.decide(ship, enemy)) return;
  pay(ship.side, cost);
  ship.hasAttacked = true;
  ship.withdrawing = false;
  pairOf(ship, enemy).foughtInTurn = battle.turn;
  battle.log?.attack(`${ship.name} boards ${enemy.name}, paying ${cost} CP (${ship.side.command} left).`, ship, enemy);
  if (hasMadeContact(ship, enemy)) riskContact(enemy, ship);
  else if (hasMadeContact(enemy, ship)) riskContact(ship, enemy);
  if (canFight(ship, enemy) && lock(ship, enemy)) grappled.fire(ship, enemy);
  if (canFight(ship, enemy)) fightMelee(ship, enemy);
}

function canFight(ship: Ship, enemy: Ship): boolean {
  return ship.fighting && enemy.fighting && !battle.over && areAdjacent(ship, enemy);
}

/** C11: a ship that is run into anywhere but the bow first rolls on the risk table. */
function riskContact(ship: Ship, mover: Ship): void {
  const arc = arcOf(ship, mover);
  if (arc === Arc.flank || (arc === Arc.rear && rules.riskFromRear)) rollRisk(ship, Peril.contact);
}
