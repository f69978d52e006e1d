// This module is imported a second time, under another URL, and with it comes a second copy of the whole engine.
import { gameOf } from "../../engine/contract/rule-set.ts";
import { onHeartbeat } from "../../engine/heartbeat.ts";
import { fightStrictly } from "../../engine/strict/vet.ts";

export interface Engine {
  url: string;
  gameOf: typeof gameOf;
  onHeartbeat: typeof onHeartbeat;
  fightStrictly: typeof fightStrictly;
}

export const engine: Engine = { url: import.meta.url, gameOf, onHeartbeat, fightStrictly };
