// What a study found that can be written into the scenario: a fair value, fair costs, or strong play.
import { mainText, type Work, withFile } from "../../library/work.ts";
import { isGain } from "../../report/views/audit.ts";
import { InputError } from "../../results/problems.ts";
import type { OptimizeResult, Result } from "../../results/results.ts";
import type { Data, Scenario } from "../../results/scenario.ts";
import { loadScenario } from "../../scenario/load.ts";
import { fullPath } from "../../scenario/paths.ts";
import { type Source, setPath } from "../../scenario/source.ts";
import type { CallContext } from "../engine/context.ts";
import { Draft } from "../forms/model/draft.ts";
import { freeName } from "../forms/model/fleets.ts";
import { Pen } from "../forms/model/pen.ts";
import { describeScenario } from "../forms/worker/description.ts";
import type { Tree } from "../forms/yaml/tree.ts";

type Setting = [path: string, value: Data];

export interface Findings {
  label: string;
  /** As `--set` would take them. */
  settings: Setting[];
  /** What a file must say for the same effect, where that is more. */
  written?: Setting[];
}

function scenarioWith(source: Source, settings: readonly Setting[]): Scenario {
  return source.resolve(settings.map(([path, value]) => setPath(path, value, path))).scenario;
}

/** It is not offered if a ship has a policy of its own, since it would not follow its side to the new one. */
async function betterPolicy({ host, main }: CallContext, result: OptimizeResult): Promise<Findings | undefined> {
  const { side, policy } = result;
  const source = await loadScenario(host(), main);
  const name = freeName(`${side}-optimized`, source.names("policies"), "-");
  const settings: Setting[] = [
    [`policies.${name}`, policy],
    [`sides.${side}.policy`, name],
  ];
  const isFollowed = scenarioWith(source, settings).sides.every(
    (one) => one.name !== side || one.ships.every((ship) => ship.policy === name),
  );
  return isFollowed ? { label: `Make ${side} play this way`, settings } : undefined;
}

export async function findingsIn(context: CallContext, result: Result): Promise<Findings | undefined> {
  // What was found for a changed scenario does not hold for the written one.
  if (result.flags.includes("--variant") || result.flags.includes("--set")) return undefined;
  if (result.kind === "balance") {
    const settings = Object.entries(result.best.set);
    const doubt = result.status === "met" ? "" : " (the nearest found)";
    return { label: `Set ${settings.map(([path, value]) => `${path} to ${value}`)}${doubt}`, settings };
  }
  if (result.kind === "optimize") return isGain(result.side, result) ? betterPolicy(context, result) : undefined;
  if (result.kind === "audit") {
    // A search that found nothing has only new names for the written policies.
    if (!Object.entries(result.exploits).some(([side, exploit]) => isGain(side, exploit))) return undefined;
    const policies = Object.entries(result.strong.policies).map(
      ([name, policy]): Setting => [`policies.${name}`, policy],
    );
    const settings = [...policies, ...Object.entries(result.strong.seats)];
    return policies.length === 0 ? undefined : { label: "Make both sides play this way", settings };
  }
  if (result.kind !== "tournament" || !result.suggestion?.isSuggested) return undefined;
  const { costs, classes } = result.suggestion;
  return {
    label: "Use the suggested costs",
    settings: Object.entries(costs).map(([name, cost]) => [`classes.${name}.cost`, cost]),
    written: Object.entries(classes).flatMap(([name, keys]) =>
      Object.entries(keys ?? {}).map(([key, value]): Setting => [`classes.${name}.${key}`, value]),
    ),
  };
}

function treeOf(data: Data): Tree {
  if (data === null || typeof data !== "object") return data === null ? null : String(data);
  return Array.isArray(data)
    ? data.map(treeOf)
    : new Map(Object.entries(data).map(([key, value]) => [key, treeOf(value)]));
}

/** All that bears on a battle. Whether a policy's line is built in bears only on warnings. */
function rulesOf(scenario: Scenario): string {
  return JSON.stringify(scenario, (key, value) => (key === "builtIn" ? undefined : value));
}

/** The work with the findings in its text. It is refused unless that is the very scenario that the study measured. */
export async function adopted(context: CallContext, { settings, written = settings }: Findings): Promise<Work> {
  const { host, main, work } = context;
  const source = await loadScenario(host(), main);
  const measured = scenarioWith(source, settings);
  // As the forms write, so that a game's example fleets are changed and not replaced.
  const pen = new Pen(new Draft(mainText(work as Work), await describeScenario(context)));
  for (const [path, value] of written) pen.set(fullPath(source.layers.document, path, { file: path }), treeOf(value));
  const changed = withFile(work as Work, main, pen.text);
  const { scenario } = (await loadScenario(host(changed.files), main)).resolve();
  if (rulesOf(scenario) === rulesOf(measured)) return changed;
  throw new InputError(
    "Writing that into this file would not have the same effect, since something else in it sets the same value. Make the change yourself, under Design.",
  );
}
