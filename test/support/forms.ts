import { readFileSync } from "node:fs";
import { globSync } from "tinyglobby";
import { memoryHost } from "../../src/library/memory-host.ts";
import { check } from "../../src/workbench/engine/check.ts";
import { Draft } from "../../src/workbench/forms/model/draft.ts";
import { Pen } from "../../src/workbench/forms/model/pen.ts";
import { describeScenario } from "../../src/workbench/forms/worker/description.ts";

export const BUNDLED = new Map(globSync("scenarios/**").map((path) => [path, readFileSync(path, "utf8")]));

/** What a worker's call is handed, for a scenario called s.yaml. */
export function contextOf(text, files = {}) {
  const all = new Map([...BUNDLED, ...Object.entries(files), ["s.yaml", text]]);
  return { host: () => memoryHost(all), main: "s.yaml" };
}

export async function draftOf(text, files) {
  return new Draft(text, await describeScenario(contextOf(text, files)));
}

export function edited(draft, edit) {
  const pen = new Pen(draft);
  edit(pen);
  return pen.text;
}

/** The resolved scenario. It throws if there are problems. */
export async function soundScenario(text, files) {
  const { problems, outline } = await check(contextOf(text, files));
  if (outline === undefined) throw new Error(`${problems.map(({ message }) => message).join("\n")}\n${text}`);
  return outline.scenario;
}
