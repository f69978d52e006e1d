// Questions about how a scenario is written, which must be settled before the text that they concern is compiled.
import type { Binding, EffectMap, Scenario } from "../../results/scenario.ts";
import { fold } from "../../results/spelling.ts";

const PROSE = ["about", "say", "name", "sides"];
const NAME = String.raw`[\p{L}_][\p{L}\p{N}_-]*`;
const READER = String.raw`\b(?:hits|nth|best|worst|reroll|explode|dropLowest|dropHighest)\s*\([\s(]*`;
const DIRECT = new RegExp(`${READER}(?=(${NAME}))`, "giu");
const CHOSEN = new RegExp(String.raw`\b(?:then|else)[\s(]+(${NAME})`, "giu");

function entriesOf(data: unknown): [string, unknown][] {
  return typeof data === "object" && data !== null ? Object.entries(data).filter(([key]) => !PROSE.includes(key)) : [];
}

function objectsIn(data: unknown): object[] {
  return typeof data === "object" && data !== null
    ? [data, ...entriesOf(data).flatMap(([, value]) => objectsIn(value))]
    : [];
}

/** The names whose dice are read one by one anywhere in some data: `pool`, for `hits(pool, 4)`. */
function poolsReadIn(data: unknown): string[] {
  if (typeof data !== "string") return entriesOf(data).flatMap(([, value]) => poolsReadIn(value));
  if (!data.includes("(")) return [];
  const namesBy = (pattern: RegExp): string[] => [...data.matchAll(pattern)].map(([, name = ""]) => fold(name));
  const names = namesBy(DIRECT);
  return names.includes("if") ? [...names, ...namesBy(CHOSEN)] : names;
}

const keptByScenario = new WeakMap<Scenario, Set<Binding>>();

/** Whether a `let`'s dice are read one by one: within its own map, or by a policy, option, value or roll used there. */
export function keepsDice(scenario: Scenario, binding: Binding): boolean {
  let kept = keptByScenario.get(scenario);
  if (kept === undefined) {
    const { houseRules, procedures, turn, policies, decisions, values, rolls } = scenario;
    const elsewhere = poolsReadIn([decisions && policies, decisions, values, rolls]);
    const owners = objectsIn([houseRules, procedures, turn, decisions]).filter((owner) => "let" in owner);
    const lets = (owners as EffectMap[]).flatMap((owner) => {
      const read = owner.let.length === 0 ? [] : [...elsewhere, ...poolsReadIn(owner)];
      return owner.let.filter(({ name }) => read.includes(fold(name)));
    });
    kept = new Set(lets);
    keptByScenario.set(scenario, kept);
  }
  return kept.has(binding);
}

/** Every text that is given to a procedure under one name. */
export function givenTo(
  { houseRules, procedures, turn, decisions }: Scenario,
  procedure: string,
  name: string,
): string[] {
  const runs = (objectsIn([houseRules, procedures, turn, decisions]) as EffectMap[]).filter(
    ({ run }) => typeof run === "string" && fold(run) === fold(procedure),
  );
  return runs.flatMap((run) =>
    (run.with ?? []).flatMap((given) => (fold(given.name) === fold(name) ? [given.value] : [])),
  );
}
