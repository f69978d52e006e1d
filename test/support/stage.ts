import { onTestFinished } from "vitest";
import { stageBattle } from "../../src/testing.ts";

/** Stages a battle, and fails the test if it ends with scripted dice left over. */
export const stage: typeof stageBattle = (ruleSet, scenario, options) => {
  const staged = stageBattle(ruleSet, scenario, options);
  onTestFinished(staged.expectDiceUsed);
  return staged;
};
