// All that the page can ask of the engine. Each runs on a worker that can be stopped, and takes and gives plain data.

import { answer } from "../answer/calls.ts";
import { study } from "../ask/calls.ts";
import { choices } from "../ask/dials.ts";
import { lexicon } from "../editor/lexicon.ts";
import { intake, openLink, pruned, shared, zipped } from "../files/calls.ts";
import { describeScenario } from "../forms/worker/description.ts";
import { recipes } from "../forms/worker/recipes.ts";
import { lookAtSheet } from "../forms/worker/sheets.ts";
import { copyOfBundled, gallery, starter } from "../gallery/calls.ts";
import { MATCH_CALLS } from "../play/calls.ts";
import { exported, tableSheet, typicalWin, view } from "../result/calls.ts";
import { adopted } from "../result/findings.ts";
import { check } from "./check.ts";

export const CALLS = {
  gallery,
  copyOfBundled,
  starter,
  intake,
  openLink,
  pruned,
  shared,
  zipped,
  answer,
  choices,
  study,
  view,
  typicalWin,
  exported,
  adopted,
  tableSheet,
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
