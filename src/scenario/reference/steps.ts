// Effects as a rule book's numbered steps.
import type { Binding, Effect, EffectMap, Phase, Ranking, RulePart } from "../../results/scenario.ts";
import { joined, rowsUnder } from "./text.ts";

export interface Step {
  text: string;
  steps: Step[];
}

const listed = (bindings: readonly Binding[] = []): string =>
  bindings.map(({ name, value }) => `${name} = ${value}`).join(", ");

const leaf = (text: string): Step => ({ text, steps: [] });

/** Steps under some clauses. A lone step shares their line. */
function under(clauses: readonly (string | false | undefined)[], steps: Step[]): Step[] {
  const text = joined(clauses, ", ");
  const [only] = steps;
  if (text === "") return steps;
  if (only === undefined) return [leaf(text)];
  return [steps.length === 1 ? { ...only, text: `${text}: ${only.text}` } : { text: `${text}:`, steps }];
}

const conditions = (part: Pick<EffectMap, "let" | "if">): (string | false | undefined)[] => [
  part.let.length > 0 && `let ${listed(part.let)}`,
  part.if && `if ${part.if}`,
];

function stepsOfMap(effect: EffectMap): Step[] {
  const { target, each, where, repeat, say, shuffle, run, move } = effect;
  const actions = [
    say && `say "${say}"`,
    shuffle && `shuffle ${shuffle}`,
    run && joined([`run ${run}`, listed(effect.with)], " with "),
    move && `move ${move.distance}, turning by up to ${move.turns}`,
  ];
  const done = [...actions.flatMap((text) => (text ? [leaf(text)] : [])), ...stepsOf(effect.do)];
  const otherwise = effect.else.length === 0 ? [] : under(["otherwise"], stepsOf(effect.else));
  const [lets, test] = conditions(effect);
  const loops = [
    target && `with target ${target}`,
    each && joined([`for each of ${each}, as it`, where], ", where "),
    repeat && `repeat ${repeat.includes(" ") ? `(${repeat})` : repeat} times`,
  ];
  return under([...loops, lets], [...under([test], done), ...otherwise]);
}

export function stepsOf(effects: readonly Effect[]): Step[] {
  return effects.flatMap((effect) => (typeof effect === "string" ? [leaf(effect)] : stepsOfMap(effect)));
}

function ranked(ranking: Ranking): string {
  if ("lowest" in ranking) return `lowest ${ranking.lowest} first`;
  return ranking.highest === "0" ? "in random order" : `highest ${ranking.highest} first`;
}

function orderOf({ order, first }: Phase): string | undefined {
  if (order !== "alternate") return order && ranked(order);
  return joined(
    ["the sides taking turns", first && (typeof first === "string" ? `${first} first` : ranked(first))],
    ", ",
  );
}

export function stepsOfPhase(phase: Phase): Step[] {
  const clauses = [
    phase.each && `for each ${phase.each === "ships" ? "ship" : "side"}`,
    orderOf(phase),
    phase.simultaneous && "all at once",
    phase.together && "with the battle's end looked for afterwards",
    phase.if && `if ${phase.if}`,
    phase.target && `with target ${phase.target}`,
  ];
  return under(clauses, stepsOf(phase.do));
}

export function stepsOfPart(part: RulePart): Step[] {
  const steps = stepsOf(part.do);
  if ("on" in part) return under([`on ${part.on}`, ...conditions(part)], steps);
  if ("reroll" in part) return under([`re-roll ${part.reroll}`, ...conditions(part)], steps);
  if ("option" in part) {
    const like = part.like && joined([`like ${part.like}`, listed(part.with)], " with ");
    return under([`${part.option} gains the option ${part.name}`, like, ...conditions(part)], steps);
  }
  const changes = (["add", "multiply", "set"] as const).flatMap((key) => (part[key] ? [`${key} ${part[key]}`] : []));
  return under([`modify ${part.modify}`, ...conditions(part)], [...changes.map(leaf), ...steps]);
}

export function stepsIf(test: string | undefined, effects: readonly Effect[]): Step[] {
  return under([test && `legal if ${test}`], stepsOf(effects));
}

/** A name's rows in a table: what it is about, and then its steps, numbered 1, 1.1 and so on if there are several. */
export function rowsOf(name: string, about: string | undefined, steps: readonly Step[]): string[][] {
  const numbered = (list: readonly Step[], prefix: string): string[] =>
    list.flatMap(({ text, steps: inner }, i) => [
      `${prefix}${i + 1}. ${text}`,
      ...numbered(inner, `${prefix}${i + 1}.`),
    ]);
  const [only] = steps;
  const lines = only && steps.length === 1 ? [only.text, ...numbered(only.steps, "")] : numbered(steps, "");
  return rowsUnder(name, [about, ...lines]);
}
