// All that the page can ask of the engine. Each runs on a worker that can be stopped, and takes and gives plain data.
import { lexicon } from "../editor/lexicon.ts";
import { describeScenario } from "../forms/worker/description.ts";
import { recipes } from "../forms/worker/recipes.ts";
import { lookAtSheet } from "../forms/worker/sheets.ts";
import { MATCH_CALLS } from "../play/calls.ts";
import { check } from "./check.ts";

export const CALLS = {
  check,
  describeScenario,
  lookAtSheet,
  recipes,
  lexicon,
  ...MATCH_CALLS,
};

export type CallName = keyof typeof CALLS;
export type Asked<Name extends CallName> =
  Parameters<(typeof CALLS)[Name]> extends [unknown, ...infer Rest] ? Rest : never;
export type Given<Name extends CallName> = Awaited<ReturnType<(typeof CALLS)[Name]>>;
