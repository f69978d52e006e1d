// One function for each command that fights no battle.
import { type RenderOptions, render } from "../report/render.ts";
import { FORMAT, type Result, type RulesResult } from "../results/results.ts";
import type { Scenario } from "../results/scenario.ts";
import { BUILT_IN } from "../rulesets/index.ts";
import { child, textOf } from "../scenario/document.ts";
import { bundledFiles } from "../scenario/files/bundled.ts";
import { Gatherer } from "../scenario/files/read.ts";
import { openScenario, readOverrides, type ScenarioInput, type Settings } from "../scenario/open.ts";
import { findRuleSet } from "../scenario/rule-sets.ts";
import type { JsonSchema } from "../scenario/schema.ts";
import { type Mergeable, mergeShards } from "../studies/merge.ts";
import { readResult } from "./shell.ts";

export interface BundledScenario {
  name: string;
  ruleset: string | null;
  title: string | null;
  /** False for a file that is only for `include`. */
  runs: boolean;
}

const gameNamed = async (ruleset: string) => (await findRuleSet(ruleset)).game;
const allGames = () => Promise.all(Object.keys(BUILT_IN).map(gameNamed));

async function opened(saved: string | Result): Promise<Result> {
  return typeof saved === "string" ? readResult(saved) : saved;
}

/** Checks a scenario and all its variants. It gives the resolved scenario, or throws an `InputError` with every problem. */
export async function validate(scenario: ScenarioInput, options: { set?: Settings } = {}): Promise<Scenario> {
  const source = await openScenario(scenario);
  const overrides = readOverrides(options.set);
  return (overrides.length === 0 ? source.checkAll() : source.resolve(overrides)).scenario;
}

/** What a game, named by its id or its plug-in's path, lets a designer write. With no name, the list of games. */
export async function rules(ruleset?: string): Promise<RulesResult> {
  if (ruleset !== undefined) return (await import("../scenario/reference.ts")).referenceOf(await gameNamed(ruleset));
  const rows = (await allGames()).map(({ spec }) => [spec.id, `${spec.title}. ${spec.about}`]);
  const about = 'For all that one of them lets you write, add its id, as in "broadside rules fudge".';
  return {
    format: FORMAT,
    kind: "rules",
    title: "The built-in games",
    about,
    sections: [{ heading: "", columns: ["Id", "Game"], rows }],
  };
}

/** The text of a commented scenario that runs as it is. `writtenAs` is how that file will name a plug-in. */
export async function init(ruleset = "fudge", writtenAs?: string): Promise<string> {
  const { game, plugin } = await findRuleSet(ruleset);
  const { starterFor } = await import("../scenario/starter.ts");
  return starterFor(game, plugin === undefined ? game.spec.id : (writtenAs ?? ruleset));
}

/** A JSON Schema for one game's scenarios, or for those of all the built-in ones. */
export async function schema(ruleset?: string): Promise<JsonSchema> {
  const { schemaFor } = await import("../scenario/schema.ts");
  return schemaFor(ruleset === undefined ? await allGames() : [await gameNamed(ruleset)]);
}

/** The scenarios that come with the package. */
export function scenarios(): BundledScenario[] {
  return [...bundledFiles()].map(([name, file]) => {
    const document = new Gatherer().file(file);
    const [ruleset = null, title = null] = ["ruleset", "name"].map((key) => textOf(child(document, key)));
    return { name, ruleset, title, runs: ruleset !== null && child(document, "sides") !== undefined };
  });
}

/** Joins shards, given as results or as their files, into what one plain run would have given. */
export async function merge(shards: readonly (string | Result)[]): Promise<Mergeable> {
  const labelled = shards.map(async (shard, i) => ({
    file: typeof shard === "string" ? shard : `result ${i + 1}`,
    result: await opened(shard),
  }));
  return mergeShards(await Promise.all(labelled));
}

/** A result, or the file that holds one, as text in any format. */
export async function report(result: string | Result | RulesResult, options: RenderOptions = {}): Promise<string> {
  return render(typeof result === "string" ? await opened(result) : result, options);
}
