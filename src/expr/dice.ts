// Compiles dice, either to their sum or to a pool whose faces can be read.
//
// A function of `scope.functions` is dice if its `Callable` has `pool`. To write one:
//   const pool = poolOf(node, scope);   // undefined if the node is not dice, as `2d6 + 1` is not
//   const loop = forEachDie(pool, "$start", scope, ({ face, thrownAgain }) => `if (${face} < 3) ${face} = ${thrownAgain};`);
//   return { die: pool.die, code: callHelper(scope, {}, `const $start = ${pool.code}; ${loop} return $start;`) };
// The loop's body may roll other dice and run other rules. A replay and a script see the throw through `scope.dice.wrap`.
import { LIMITS } from "../results/limits.ts";
import { grouped } from "../results/spelling.ts";
import { callableOf } from "./calls.ts";
import { compileAs } from "./compile.ts";
import { lookUpOf } from "./look-up.ts";
import { findMeaning, inParam, numberCode, settled } from "./names.ts";
import { TREATMENTS } from "./notation.ts";
import { NO_REROLL } from "./pool-stack.ts";
import { fixedValue, reachOf } from "./reach.ts";
import { type Code, callHelper, type DiceAccess, type Pool, type Scope } from "./scope.ts";
import { type DieShape, ExpressionError, type Node, type NodeOf } from "./syntax.ts";
import { poolOfLookUp } from "./tables.ts";
import { INTEGER, YES_NO } from "./types.ts";

const UNROLLED_COUNTS = [1, 2, 3, 4];

type Dice = NodeOf<"dice">;
type Treated = NodeOf<"treated">;

/** The function of pool-stack.ts that does each, and the order in which it sorts. */
const SELECTIONS = {
  best: ["keepDice", 1],
  worst: ["keepDice", -1],
  dropLowest: ["dropDice", 1],
  dropHighest: ["dropDice", -1],
} as const;

function accessTo(node: Node, { dice }: Scope): DiceAccess {
  if (typeof dice === "string") throw new ExpressionError(dice, node.at);
  return dice;
}

/** The sum of some dice. */
export function compileDice(node: Dice | Treated, scope: Scope): Code {
  const quick = node.kind === "dice" ? quickSum(node, scope) : undefined;
  return { code: quick ?? `popSum(${compileThrow(node, scope).code})`, type: INTEGER };
}

function isFourFudge(node: Node): boolean {
  return node.kind === "dice" && node.die.kind === "fudge" && node.count.kind === "number" && node.count.value === 4;
}

/** The sum of a few dice, with no pool. It draws just as a pool would. */
function quickSum(node: Dice, scope: Scope): string | undefined {
  const { count, die } = node;
  if (isFourFudge(node)) {
    const { watched, stream } = accessTo(node, scope);
    return watched ? undefined : `fourFudge(${stream()})`;
  }
  if (count.kind !== "number" || !UNROLLED_COUNTS.includes(count.value)) return undefined;
  if (die.kind !== "plain" || die.sides.kind !== "number") return undefined;
  const sides = compileLimited(die.sides, scope, SIDES);
  const { watched, wrap, stream } = accessTo(node, scope);
  const draw = `${die.sides.value <= 128 ? "belowSmall" : "below"}(${stream()}, ${sides})`;
  const draws = Array.from({ length: count.value }, () => (watched ? `showFace(${draw} + 1)` : draw));
  const code = `(${(watched ? draws : [...draws, count.value]).join(" + ")})`;
  return wrap?.(code, node.text) ?? code;
}

/** As `poolOf`, but it refuses what is not dice. `example` shows the function that wants them. */
export function compilePool(node: Node, scope: Scope, example: string): Pool {
  const pool = poolOf(node, scope);
  if (pool !== undefined) return pool;
  // A fault of its own, such as a misspelt name, says more.
  compileAs(node, scope, INTEGER);
  const advice =
    node.kind === "binary"
      ? " Do the arithmetic outside, or on the other number."
      : node.kind === "name"
        ? ' Only a "let" of dice, or a named roll, keeps its dice.'
        : "";
  throw new ExpressionError(`Expected dice, as in "${example}".${advice}`, node.at);
}

/** The node as a pool, if it is dice: written out, kept by a `let`, or given by a param, a table, an `if` or a function. */
export function poolOf(written: Node, scope: Scope): Pool | undefined {
  const node = settled(written, scope);
  if (node.kind === "dice" || node.kind === "treated") return compileThrow(node, scope);
  if (node.kind === "if") {
    const [yes, no] = [node.yes, node.no].map((branch) => poolOrNone(branch, scope));
    if (yes === undefined || no === undefined || (yes.isEmpty && no.isEmpty)) return undefined;
    return { code: `(${compileAs(node.test, scope, YES_NO)} ? ${yes.code} : ${no.code})`, die: sharedDie([yes, no]) };
  }
  if (node.kind === "call" && node.of.kind === "name")
    return callableOf(node.of.name, node.inputs, node.at, scope).pool?.(node.inputs as [Node], scope);
  const lookUp = lookUpOf(node, scope);
  if (lookUp !== undefined) return poolOfLookUp(lookUp, scope);
  const { kept, alias } = findMeaning(node, scope) ?? {};
  if (kept !== undefined)
    return { code: `copyPool(${kept.start}, ${kept.end}, ${scope.site(node.at)})`, die: kept.die };
  return alias && inParam(node, alias, scope, poolOf);
}

/** One of several pools that might be thrown. Among dice, `0` is no dice. */
export type Alternative = Pool & { isEmpty?: boolean };

export function poolOrNone(node: Node, scope: Scope): Alternative | undefined {
  if (node.kind !== "number" || node.value !== 0) return poolOf(node, scope);
  return { code: `openPool(0, ${scope.site(node.at)})`, isEmpty: true };
}

export function sharedDie(pools: readonly Alternative[]): string | undefined {
  const [first, ...others] = pools.filter(({ isEmpty }) => !isEmpty).map(({ die }) => die);
  return others.every((die) => die === first) ? first : undefined;
}

/**
 * A statement that runs `body` for each die of the top pool, whose start is in the variable `start`. `face` can be read
 * and assigned to. `thrownAgain` is a new face for that die, and is absent if the pool has no `die`.
 */
export function forEachDie(
  { die }: Pool,
  start: string,
  scope: Scope,
  body: (die: { face: string; thrownAgain?: string }) => string,
): string {
  const [at, end] = [`${start}At`, `${start}End`];
  const thrownAgain =
    die && typeof scope.dice !== "string" ? `throwDie(${start}, ${scope.dice.stream()}, ${die})` : undefined;
  return `for (let ${at} = ${start}, ${end} = poolEnd(); ${at} < ${end}; ${at}++) {
    ${body({ face: `poolFaces[${at}]`, thrownAgain })}
  }`;
}

/** Dice with all their treatments, as one helper, which a replay shows as one throw. */
function compileThrow(node: Dice | Treated, scope: Scope): Pool {
  const steps: Treated[] = [];
  let base: Node = node;
  for (; base.kind === "treated"; base = settled(base.of, scope)) steps.unshift(base);
  checkSteps(base, steps);

  // Inputs, such as the d3 of `(d3)d6`, are worked out before the throw, and are not among its faces.
  const { dice } = scope;
  const aside = typeof dice === "string" || dice.wrap ? scope : { ...scope, dice: { ...dice, watched: false } };
  const inputs: Record<string, string> = { site: scope.site(node.at) };
  const input = (code: string): string => {
    if (/^\d+$/.test(code)) return code;
    const name = `input${Object.keys(inputs).length}`;
    inputs[name] = code;
    return name;
  };
  let [start, die, count]: (string | undefined)[] = [];
  if (base.kind === "dice") {
    count = input(compileLimited(base.count, aside, COUNT));
    const highest = base.die.kind === "plain" ? compileLimited(base.die.sides, aside, SIDES) : base.die.faces.at(-1);
    [start, die] = [`openPool(${input(String(highest))}, site)`, dieCode(base.die, scope)];
  } else {
    const source = compilePool(base, aside, TREATMENTS[(steps[0] as Treated).treatment]);
    [start, die] = [input(source.code), source.die];
  }
  const amounts = steps.map(({ amount }) => amount && input(compileAs(amount, aside, INTEGER)));
  const { watched, wrap, stream } = accessTo(node, scope);
  if (die === undefined && steps.some(({ treatment }) => !(treatment in SELECTIONS)))
    throw new ExpressionError(
      "These dice may be of several kinds, so put the re-roll or the explosion on each.",
      node.at,
    );

  const calls = isFourFudge(node)
    ? "throwFourFudge(stream, site)"
    : treatmentCalls(steps, amounts, count, die).join(", ");
  const shown = watched ? `(${calls}, showPool(start))` : calls;
  const thrown = wrap ? `clearFaces(); ${wrap(shown, describe(node))}; takeScriptedFaces(start, site)` : shown;
  return {
    code: callHelper(scope, { stream: stream(), ...inputs }, `const start = ${start}; ${thrown}; return start;`),
    die,
  };
}

/**
 * The calls that throw `count` dice, if there are any to throw, and treat them. A re-roll and an explosion that stand
 * together share a call, so that each applies to the other's dice.
 */
function treatmentCalls(
  steps: readonly Treated[],
  amounts: readonly (string | undefined)[],
  count: string | undefined,
  die: string | undefined,
): string[] {
  const calls: string[] = [];
  let pass: { count?: string; reroll?: string; explode?: string } = { count };
  const endPass = (): void => {
    const rest = `stream, ${die}, ${pass.reroll ?? NO_REROLL}, ${pass.explode ?? false}, site`;
    if (pass.count !== undefined) calls.push(`throwDice(start, ${pass.count}, ${rest})`);
    else if (pass.reroll ?? pass.explode) calls.push(`treatDice(start, ${rest})`);
    pass = {};
  };
  for (const [i, { treatment }] of steps.entries()) {
    if (treatment === "reroll" || treatment === "explode") {
      if (pass[treatment] !== undefined) endPass();
      pass[treatment] = amounts[i] ?? "true";
    } else {
      endPass();
      const [select, sign] = SELECTIONS[treatment];
      calls.push(`${select}(start, ${amounts[i]}, ${sign})`);
    }
  }
  endPass();
  return calls;
}

function checkSteps(base: Node, steps: readonly Treated[]): void {
  const [explosion, second] = steps.filter(({ treatment }) => treatment === "explode");
  if (second !== undefined) throw new ExpressionError('Dice explode once over: write "3d6!".', second.at);
  if (base.kind !== "dice") return;
  const { count, die, text } = base;
  if (explosion !== undefined && die.kind === "plain" && die.sides.kind === "number" && die.sides.value === 1)
    throw new ExpressionError("A d1 would explode for ever.", base.at);
  if (explosion !== undefined && die.kind !== "plain" && die.faces[0] === die.faces.at(-1))
    throw new ExpressionError("A die whose faces are all alike would explode for ever.", base.at);
  const { treatment, amount } = steps.find((step) => step.treatment !== "reroll") ?? {};
  if (count.kind !== "number" || amount?.kind !== "number") return;
  const isKeeping = treatment === "best" || treatment === "worst";
  if (isKeeping && (amount.value < 1 || amount.value > count.value))
    throw new ExpressionError(`Keep between 1 and ${count.value} of ${text}.`, amount.at);
  if (!isKeeping && amount.value >= count.value)
    throw new ExpressionError(`This drops every die of ${text}.`, amount.at);
}

function dieCode(die: DieShape, scope: Scope): string {
  if (die.kind !== "listed") return `${die.kind}Die`;
  const { faces } = die;
  const steps = faces.flatMap((face, i) =>
    i === faces.length - 1 || face === faces[i + 1] ? [] : `if (side <= ${i}) return ${numberCode(face)};`,
  );
  return scope.hoist(
    ["stream"],
    `const side = below(stream, ${faces.length}); ${steps.join(" ")} return ${faces.at(-1)};`,
  );
}

interface Limit {
  least: number;
  most: number;
  /** The function of pool-stack.ts that checks it during a battle. */
  check: string;
  thing: string;
  unit: string;
}

const COUNT: Limit = { least: 0, most: LIMITS.diceInRoll, check: "diceCount", thing: "A roll", unit: "dice" };
const SIDES: Limit = { least: 1, most: LIMITS.sidesOfDie, check: "dieSize", thing: "A die", unit: "sides" };

function compileLimited(node: Node, scope: Scope, { least, most, check, thing, unit }: Limit): string {
  const isWritten = node.kind === "number" && Number.isInteger(node.value);
  const code = isWritten ? String(node.value) : compileAs(node, scope, INTEGER);
  const reach = reachOf(node, scope);
  const value = isWritten ? node.value : fixedValue(reach);
  if (value !== undefined && (value < least || value > most)) {
    const message = `${thing} is limited to between ${least} and ${grouped(most)} ${unit}, and this has ${grouped(value)}.`;
    // A param of 0 often switches a rule off, and then these dice are never rolled.
    if (value < least && reach.readsParams && scope.report) scope.report.warn(message, node.at);
    else throw new ExpressionError(message, node.at);
  }
  return isWritten ? code : `${check}(${code}, ${scope.site(node.at)})`;
}

/** The dice's name in a replay. */
function describe(node: Node): string {
  if (node.kind === "treated") return node.text ?? `${node.treatment} ${describe(node.of)}`;
  if (node.kind === "dice") return node.text;
  return "name" in node ? node.name : "dice";
}
