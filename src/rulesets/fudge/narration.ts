// Text for replays. Nothing here runs in a battle that is not logged.
import { counted, wordFor } from "../../ruleset.ts";
import { needing } from "../common/telling.ts";
import type { Ship } from "./vocabulary.ts";
import { Level, Location, Range, WRECKED } from "./words.ts";

export function levelName(level: number): string {
  return level === WRECKED ? "wrecked" : wordFor(Level, level);
}

export function describeShot(
  ship: Ship,
  target: Ship,
  aimedAt: number,
  barrage: number,
  roll: number,
  margin: number,
): string {
  const at = aimedAt === Location.choice ? target.name : `${target.name}'s ${wordFor(Location, aimedAt)}`;
  return `${ship.name} fires${barrage > 0 ? " a barrage" : ""} at ${at}, and ${margin < 0 ? "misses" : "hits"} ${needing(roll, roll - margin)}.`;
}

export function describeMove(ship: Ship, target: Ship, closing: boolean, range: number): string {
  if (range === Range.out) return `${ship.name} draws out of range of ${target.name}.`;
  return `${ship.name} ${closing ? "closes with" : "draws away from"} ${target.name}, to ${wordFor(Range, range)} range.`;
}

export function describeRisk(ship: Ship, roll: number, actions: number): string {
  return `${ship.name} risks its turn, rolls ${roll}, and earns ${actions === 0 ? "no action" : counted(actions, "actions")}.`;
}
