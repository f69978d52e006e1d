// The integers that belong to the scenario and not to its rule set. Each thread has one set, and scenarios take
// turns with it. They are constants of fixed size so that V8 compiles their addresses into the hot code.
import { LIMITS } from "../../results/limits.ts";

export { STREAM_ARRAYS } from "../../dice/streams.ts";

export const MEMORY_SIZE: number = 1 << 17;

/** What the current battle has counted: choices, house rules, damage, and at its end every metric. */
export const counts: Int32Array = new Int32Array(MEMORY_SIZE);
/** The designer's counters. */
export const counters: Int32Array = new Int32Array(MEMORY_SIZE);
/** The scenario's params and tags. Keeping them out of generated source lets a sweep compile once. */
export const numbers: Int32Array = new Int32Array(MEMORY_SIZE);
/** 1 for each policy line that has been taken. */
export const linesTaken: Uint8Array = new Uint8Array(MEMORY_SIZE);

export const MOST_POINTS = 500;

/** For the latest roll of any kind, and then for each named roll: its natural, total and whether it was a double. */
export const recentRolls: Int32Array = new Int32Array(3 * MOST_POINTS);
export const Recent = { natural: 0, total: 1, double: 2, size: 3 } as const;

/** For each decision: whether an option's `with` is answering it, and the answer. */
export const presets: Int32Array = new Int32Array(2 * MOST_POINTS);

export const PLANS_SIZE: number = 1 << 15;
export const MOST_FACTS = 1024;

/** What a search is asking for, as play/plan.ts lays it out. */
export const plans: Int32Array = new Int32Array(PLANS_SIZE);
/** For each side, and then each ship: where in `plans` its plan is, or 0. */
export const seats: Int32Array = new Int32Array(2 + LIMITS.ships);
/** The facts of the decision that is being sampled. */
export const factValues: Int32Array = new Int32Array(MOST_FACTS);

/** A metric's value in a battle to which it doesn't apply. */
export const ABSENT: number = -(2 ** 31);
