import { firstFault } from "../common/faults.ts";
import { isWaiting } from "./arrival.ts";
import { hooksOf, isHeld } from "./lines.ts";
import { pairOf, relationOf } from "./relations.ts";
import { isStanding } from "./rosters.ts";
import { mostSailPoints } from "./status.ts";
import { type Ship, vocabulary } from "./vocabulary.ts";
import { Condition, Duty, Relation } from "./words.ts";
import { isDown } from "./wounds.ts";

const { battle } = vocabulary;

/** Recounts from the people themselves all that the rules keep as running totals. */
function faultsOf(ship: Ship): Record<string, boolean> {
  const { crew, guns, enemies } = ship;
  const onDeck = (from: Ship): number => from.crew.filter((one) => isStanding(one) && one.deck === ship).length;
  const overEnemies = (count: (enemy: Ship) => number): number => enemies.reduce((sum, one) => sum + count(one), 0);
  return {
    "miscounts the people on its deck": ship.defenders !== onDeck(ship) || ship.boarders !== overEnemies(onDeck),
    "miscounts its losses": ship.down !== crew.filter(isDown).length,
    "miscounts its crew's hit points":
      ship.crewHp !== crew.filter(isStanding).reduce((sum, one) => sum + one.hitPoints, 0),
    "miscounts its guns": ship.gunsWorking !== guns.filter((gun) => gun.working).length,
    "miscounts a gun's crew": guns.some((gun) => gun.hands !== crew.filter((one) => one.gun === gun).length),
    "miscounts its ties": ship.moorings !== overEnemies((enemy) => pairOf(ship, enemy).ties),
    "miscounts its hooks": enemies.some(
      (enemy) => hooksOf(ship, enemy) !== crew.filter((one) => one.hooked === enemy).length,
    ),
    "has lines to a ship that is not alongside": enemies.some(
      (enemy) => isHeld(pairOf(ship, enemy)) && relationOf(ship, enemy) !== Relation.alongside,
    ),
    "is wrong about its nearest enemy": ship.nearest !== Math.max(...enemies.map((enemy) => relationOf(ship, enemy))),
    "has someone whose hit points and condition disagree": crew.some(
      (one) => (one.hitPoints === 0) !== (one.condition === Condition.fallen),
    ),
    "has a post held by someone who is not there": crew.some(
      (one) => one.duty !== Duty.fight && (!isStanding(one) || one.deck !== ship),
    ),
    "has sails that its masts can't carry": ship.sailPoints < 0 || ship.sailPoints > mostSailPoints(ship),
    "has less than no water, fire or damage": Math.min(ship.water, ship.fires, ship.hullDamage) < 0,
    "is out, but still has people or enemies":
      !ship.fighting &&
      ((ship.defenders > 0 && !isWaiting(ship)) || ship.boarders > 0 || ship.nearest !== Relation.apart),
  };
}

export function findFault(): string | undefined {
  return firstFault(battle.ships, (ship) => Object.entries(faultsOf(ship)).find(([, isSo]) => isSo)?.[0]);
}
