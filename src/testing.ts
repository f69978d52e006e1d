// For testing a rule set. It is published as `broadside-sim/testing`.
export {
  type ConformanceCheck,
  type ConformanceOptions,
  conformanceChecks,
  playthrough,
} from "./testing/conformance.ts";
export { type ScriptedDice, type Stage, type StageOptions, stageBattle } from "./testing/stage.ts";
