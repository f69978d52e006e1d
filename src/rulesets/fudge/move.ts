import { against } from "../common/telling.ts";
import { speedOf } from "./gauge.ts";
import { describeMove } from "./narration.ts";
import { rangeBetween, setRange } from "./range.ts";
import { type Ship, vocabulary } from "./vocabulary.ts";
import { Range, WRECKED } from "./words.ts";

const { battle } = vocabulary;
const { speedRoll } = vocabulary.rolls;
const { resist } = vocabulary.decisions;

/** F3, F13: a ship stays where it is if its Speed is wrecked, or it is held in a deck fight. */
export function canMove(ship: Ship): boolean {
  return ship.speed > WRECKED && ship.grappled === null;
}

export function canClose(ship: Ship, target: Ship): boolean {
  return !ship.moved && ship.speed > WRECKED && target.fighting && rangeBetween(ship, target) !== Range.boarding;
}

export function canOpen(ship: Ship, target: Ship): boolean {
  return !ship.moved && ship.speed > WRECKED && rangeBetween(ship, target) !== Range.out;
}

/** F10: one step of range. If the target resists, the mover must win an opposed roll. */
export function move(ship: Ship, target: Ship, closing: boolean): void {
  if (canMove(target) && resist.decide(target, ship, closing)) {
    const roll = speedRoll.roll(ship, target, { speed: speedOf(ship), bonus: battle.actionBonus, resisting: false });
    const resistance = speedRoll.roll(target, ship, { speed: speedOf(target), bonus: 0, resisting: true });
    if (roll <= resistance) {
      battle.log?.say(
        `${ship.name} fails to ${closing ? "close with" : "draw away from"} ${target.name} ${against(roll, resistance)}.`,
        ship,
      );
      return;
    }
  }
  const range = rangeBetween(ship, target);
  ship.moved = true;
  setRange(ship, target, closing ? Math.min(range + 1, Range.boarding) : Math.max(range - 1, Range.out));
  battle.log?.say(describeMove(ship, target, closing, rangeBetween(ship, target)), ship);
}
