// Questions about how a scenario is written, which must be settled before the text that they concern is compiled.
import type { Binding, EffectMap, Scenario } from "../../results/scenario.ts";
import { fold } from "../../results/spelling.ts";

const PROSE = ["about", "say", "name", "sides"];
const NAME = String.raw`[\p{L}_][\p{L}\p{N}_-]*`;
const READER = String.raw`\b(?:hits|nth|best|worst|reroll|explode|dropLowest|dropHighest)\s*\([\s(]*`;
const DIRECT = new RegExp(`${READER}(?=(${NAME}))`, "giu");
const CHOSEN = new RegExp(String.raw`\b(?:then|else)[\s(]+(${NAME})`, "giu");

const BARE_NAME = new RegExp(String.raw`(?<![.\p{L}\p{N}_-])${NAME}`, "gu");

function entriesOf(data: unknown): [string, unknown][] {
  return typeof data === "object" && data !== null ? Object.entries(data).filter(([key]) => !PROSE.includes(key)) : [];
}

function objectsIn(data: unknown): object[] {
  const inner = entriesOf(data).flatMap(([, value]) => objectsIn(value));
  return typeof data !== "object" || data === null || Array.isArray(data) ? inner : [data, ...inner];
}

function textsIn(data: unknown): string[] {
  return typeof data === "string" ? [data] : entriesOf(data).flatMap(([, value]) => textsIn(value));
}

/** The names whose dice are read one by one anywhere in some data: `pool`, for `hits(pool, 4)`. */
function poolsReadIn(data: unknown): string[] {
  return textsIn(data).flatMap((text) => {
    const namesBy = (pattern: RegExp): string[] => [...text.matchAll(pattern)].map(([, name = ""]) => fold(name));
    const names = text.includes("(") ? namesBy(DIRECT) : [];
    return names.includes("if") ? [...names, ...namesBy(CHOSEN)] : names;
  });
}

/** Every part, phase and map of effects, among the other objects that they hold. */
function mapsOf({ houseRules, procedures, turn, decisions }: Scenario): Partial<EffectMap>[] {
  return objectsIn([houseRules, procedures, turn, decisions]);
}

const keptByScenario = new WeakMap<Scenario, Map<Binding, object>>();

/** The `let`s whose dice are read one by one, each with its map: within that, or by a policy, option, value or roll. */
function keptIn(scenario: Scenario): Map<Binding, object> {
  const known = keptByScenario.get(scenario);
  if (known !== undefined) return known;
  const { policies, decisions, values, rolls } = scenario;
  const elsewhere = poolsReadIn([decisions && policies, decisions, values, rolls]);
  const kept = new Map<Binding, object>();
  for (const owner of mapsOf(scenario)) {
    const read = owner.let?.length ? [...elsewhere, ...poolsReadIn(owner)] : [];
    for (const binding of owner.let ?? []) if (read.includes(fold(binding.name))) kept.set(binding, owner);
  }
  keptByScenario.set(scenario, kept);
  return kept;
}

export function keepsDice(scenario: Scenario, binding: Binding): boolean {
  return keptIn(scenario).has(binding);
}

/** For a `let` that keeps its dice: whether its map also reads it as a plain number. */
export function isAlsoSummed(scenario: Scenario, binding: Binding): boolean {
  const owner = keptIn(scenario).get(binding);
  const texts = textsIn(owner).filter((text) => text !== binding.value);
  const times = (names: readonly string[]): number => names.filter((name) => fold(name) === fold(binding.name)).length;
  return times(texts.flatMap((text) => text.match(BARE_NAME) ?? [])) > times(poolsReadIn(owner));
}

/** Every text that is given to a procedure under one name. */
export function givenTo(scenario: Scenario, procedure: string, name: string): string[] {
  const runs = mapsOf(scenario).filter(({ run }) => typeof run === "string" && fold(run) === fold(procedure));
  return runs.flatMap((run) =>
    (run.with ?? []).flatMap((given) => (fold(given.name) === fold(name) ? [given.value] : [])),
  );
}

/** Every name that a `let` or a `with` gives, anywhere. */
export function letNames(scenario: Scenario): string[] {
  return mapsOf(scenario).flatMap((map) => [...(map.let ?? []), ...(map.with ?? [])].map(({ name }) => name));
}
