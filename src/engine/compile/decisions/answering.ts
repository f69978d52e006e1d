// What the five kinds of decision share. Each kind writes the code by which a policy's line answers it.
import type { Scope } from "../../../expr/scope.ts";
import type { Type } from "../../../expr/types.ts";
import type { OwnDecision, PolicyLine } from "../../../results/scenario.ts";
import type { Procedure } from "../../contract/rule-set.ts";
import type { DecisionSpec } from "../../contract/spec.ts";
import type { Choices, Layout } from "../../count/layout.ts";
import type { Menu } from "../../play/plan.ts";
import { type BaseOptions, isPreset, presetAt } from "../added-options.ts";
import type { Build } from "../build.ts";
import type { HouseRules } from "../house-rules.ts";
import { actorsOf, type DiceRule, inputsOf, type Point, parametersOf, type Scopes, withTarget } from "../scopes.ts";

export type Decision<Kind extends DecisionSpec["kind"]> = Extract<DecisionSpec, { kind: Kind }> & Pick<Point, "place">;

export interface DecisionContext {
  build: Build;
  scopes: Scopes;
  layout: Layout;
  houseRules: HouseRules;
  /** Names the policy lines whose use is tracked, by their number in `linesTaken`. */
  lineLabels: string[];
  /** Filled in if the scenario is compiled for probes. */
  menus: Menu[];
}

/** One decision, as it is being compiled. */
export interface Deciding extends DecisionContext {
  name: string;
  /** Whether it goes through the hook. */
  branches: boolean;
  /** For one that the scenario declares: that declaration, its options' code, and any further test of a candidate. */
  own?: { declared: OwnDecision; options?: BaseOptions; legal?: string };
  /** Code for where the deciding side's counts start. */
  counted: string;
  /** The options that the policy being compiled might choose. Only those need to be counted. */
  possible: Set<number>;
}

export interface Line {
  line: PolicyLine;
  scope: Scope;
  /** Code for its `if`. */
  test: string | undefined;
  /** How a replay explains it. */
  reason: string;
  isRandom: boolean;
  /** The statement that notes that it was taken. */
  mark: string;
}

/** How an answer is handed to the rules. An answer is code, or a number where it is known when compiling. */
export interface Giving {
  /** What a replay shows it as. A ship or a part needs none. */
  type?: Type;
  /** Code for the value that a replay shows. */
  shown(answer: number | string): string;
  /** Statements that count the answer, run `told`, and return. */
  give(answer: number | string, told: string): string;
}

/** What the hook in play/hook.ts needs of a kind of decision. `proposal` is what the policy's lines returned. */
export interface Branching extends Giving {
  /** Code for the proposal's number, if it isn't one itself. */
  own?: string;
  /** Code for how many answers are worth offering, and for the one at `i`. */
  count: string;
  nth?: string;
  allows(answer: string): string;
}

/** The code of one kind of decision. */
export interface Answering {
  parameters: string[];
  hasProcedures?: boolean;
  branching: Branching;
  /** What expressions and generated code call a pick's candidate. */
  candidate?: { name: string; variable: string };
  /** Statements for a line of a plan, where its answer is more than one number. Both functions take code for an index. */
  plannedLine?(test: string, answer: (offset: string) => string, fact: (index: string) => string): string;
  scope(dice: DiceRule): Scope;
  /** Statements that may settle it before any policy is asked. */
  first?(): string;
  line(line: Line): { code: string; alwaysAnswers: boolean };
  fallback(): string;
  link(body: string): Record<string, Procedure>;
}

export const NO_LINE = "no line of the policy applied";

export function guarded(point: DecisionSpec, test: string | undefined, code: string): string {
  return withTarget(point, test === undefined ? code : `if (${test}) { ${code} }`);
}

/** Statements that hand an answer to the rules, and tell a replay why. */
export function giveNow(
  { build, name }: Deciding,
  point: DecisionSpec,
  { type, shown, give }: Giving,
  answer: number | string,
  reason: string,
): string {
  const note = (): number => build.note({ name, point, type, text: reason });
  const told = (): string => `chose(${note()}, ${actorsOf(point)}, ${shown(answer)}, [${inputsOf(point)}])`;
  return give(answer, point.quiet ? "" : build.logging(told));
}

/** Statements that end a policy's line. Where the battle can branch, they only propose the answer, for the hook to give. */
export function conclude(
  deciding: Deciding,
  point: DecisionSpec,
  giving: Giving,
  answer: number | string,
  reason: string,
): string {
  const { build, name } = deciding;
  if (!deciding.branches) return giveNow(deciding, point, giving, answer, reason);
  const noted = build.logged ? `hook.reason = ${build.note({ name, point, type: giving.type, text: reason })};` : "";
  return `${noted} return ${answer};`;
}

/** Counts a choice, given as an option's number or as code that gives one. */
export function countChoice(deciding: Deciding, option: number | string): string {
  const { at, words } = deciding.layout.choices.get(deciding.name) as Choices;
  for (const possible of typeof option === "number" ? [option] : words.keys()) deciding.possible.add(possible);
  const column = `(${deciding.counted} + ${typeof option === "number" ? at + option : `${at} + ${option}`}) | 0`;
  return `{ const column = ${column}; counts[column] = (counts[column] + 1) | 0; }`;
}

/** The answer that an option's `with` gives, ahead of the policy. `give` is given the code of that number. */
export function whenPreset({ build, name }: Deciding, give: (answer: string, reason: string) => string): string {
  if (!isPreset(build, name)) return "";
  const at = presetAt(build, name);
  return `if (presets[${at}] === 1) { ${give(`presets[${at + 1}]`, "set by a house rule's option")} }`;
}

export function drawBelow({ build, name }: Deciding, { who }: DecisionSpec, count: number | string): string {
  return `below(${build.stream(who, `decision ${name}`)}, ${count})`;
}

/** An option's test, with the house rules on `legal.<option>` applied. */
export function withLegalRules(
  { build, houseRules, name }: Deciding,
  point: DecisionSpec,
  option: string,
  test: string,
): string {
  const modifies = houseRules.legalities(name, option, point);
  if (modifies.length === 0) return test;
  const parameters = parametersOf(point);
  return `${build.hoist(parameters, `let $value = ${test};\n${modifies.join("\n")}\nreturn $value;`)}(${parameters})`;
}

/** Code for a line's `do`, where that is an expression. */
export function compileAnswer({ build, scopes }: Deciding, { line, scope }: Line, type: Type): string {
  if (typeof line.do === "string") return scopes.compile(line, "do", scope, type);
  build.complain(line, "do", `Expected ${type.kind === "yesNo" ? "yes, no or a condition" : "an amount"}.`);
  return "0";
}
