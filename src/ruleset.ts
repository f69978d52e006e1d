// All that a rule set may use. It is published as `broadside-sim/ruleset`.
export type { Destination } from "./engine/contract/destination.ts";
export type { Battle, Pair, Part, Ship, Side, Vocabulary } from "./engine/contract/handles.ts";
export { type Complain, defineRuleSet, type RuleSet, type Rules } from "./engine/contract/rule-set.ts";
export {
  aPart,
  aShip,
  aSide,
  byWord,
  type Dice,
  dice,
  either,
  integer,
  type LookUp,
  list,
  optional,
  record,
  type Shape,
  scale,
  table,
  type Words,
  within,
  wordFor,
  words,
  yesNo,
} from "./engine/contract/shapes.ts";
export { Edge, Fate, fact, given, givenDice, givenSides, plus, type VocabularySpec } from "./engine/contract/spec.ts";
export { defineVocabulary } from "./engine/state/core.ts";
export { orderByRoll } from "./engine/turn-order.ts";
export { counted, listed, spoken, theSide } from "./results/prose.ts";
export type { Place, SeaMap } from "./results/replay.ts";
