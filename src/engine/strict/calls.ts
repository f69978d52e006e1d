// Checks what passes between rule code and the engine: arguments one way, and answers the other.
import type { Program } from "../compile/program.ts";
import { subjectOf } from "../compile/scopes.ts";
import type { Game, Metric, Procedure } from "../contract/rule-set.ts";
import { type Shape, wordSetOf } from "../contract/shapes.ts";
import { type DecisionSpec, Fate, type Input, type PointSpec } from "../contract/spec.ts";
import type { BattleState } from "../state/battle.ts";
import type { HandleKind } from "../state/core.ts";
import { Breach, isWhole, show } from "./breach.ts";
import type { Patches } from "./patches.ts";
import type { StateWatch } from "./state.ts";

function demand(expected: string | undefined, call: string, what: string, value: unknown): void {
  if (expected !== undefined)
    throw new Breach(`${call} is given ${show(value)} as ${what}, which must be ${expected}.`);
}

function unlessOneOf(words: readonly string[], first: number, value: unknown): string | undefined {
  return isWhole(value) && words[Number(value) - first] !== undefined
    ? undefined
    : `the number of one of these: ${words.join(", ")}`;
}

function unlessWordOf(shape: Shape, value: unknown): string | undefined {
  const { words, first } = wordSetOf(shape);
  return unlessOneOf(words, first, value);
}

export function checkBattleCalls({ build }: Program, state: StateWatch, patches: Patches): void {
  const { battle } = build.game;
  const tracks = { shape: { kind: "word", set: build.tracks } } as const;
  const unlessShip = (value: unknown): string | undefined => (state.kindOf(value) === "ship" ? undefined : "a ship");
  const checkFate = (call: string, [ship, fate]: unknown[]): void => {
    demand(unlessShip(ship), call, "the ship", ship);
    demand(unlessWordOf(Fate, fate), call, "the fate", fate);
  };
  const checkDamage = (call: string, [victim, track, amount, by = null]: unknown[]): void => {
    demand(unlessShip(victim), call, "the victim", victim);
    demand(unlessWordOf(tracks, track), call, "the track", track);
    demand(isWhole(amount) || (amount as number) <= 0 ? undefined : "a whole number", call, "the amount", amount);
    demand(by === null ? undefined : unlessShip(by), call, "the attacker", by);
  };
  const checks = { setFate: checkFate, amendFate: checkFate, recordDamage: checkDamage };
  for (const [name, check] of Object.entries(checks)) {
    const method = battle[name as keyof BattleState] as Procedure;
    const value: Procedure = (...given) => {
      check(`battle.${name}`, given);
      return method.apply(battle, given);
    };
    patches.define(battle, name, { value });
  }
}

function unlessInput({ role, type }: Input, value: unknown, state: StateWatch): string | undefined {
  if (role === "dice") return typeof value === "object" && value !== null && "roll" in value ? undefined : "dice";
  if (role === "sides") return isWhole(value) && Number(value) >= 1 ? undefined : "a whole number from 1";
  // A fraction may be rounded once it has been added.
  if (type.shape.kind === "integer" && Number.isFinite(value)) return undefined;
  return state.expected(type.shape, value);
}

/** Wraps the functions of a program's rolls, values, events and decisions. */
export function checkPointCalls(game: Game, program: Program, state: StateWatch): void {
  const { spec, events, handles } = game;
  const specs = { rolls: spec.rolls, values: spec.values, events, decisions: spec.decisions };
  const slots = new Map(program.slots);

  function checked(name: string, method: string, point: PointSpec, procedure: Procedure): Procedure {
    const call = `${name}.${method}`;
    // An argument may be left out for as long as no house rule or policy reads it.
    const isRead = (variable: string): boolean => String(procedure).split(variable).length > 2;
    const subjects = subjectOf(point).map((variable) => ({ variable, isNeeded: isRead(variable) }));
    const inputs = (point.inputs ?? []).map((input, i) => ({
      input,
      isNeeded: input.key !== undefined || isRead(`$in${i}`),
    }));
    const options = program.layout.choices.get(name)?.words ?? [];
    return (...given) => {
      const rest = [...given];
      if (method === "perform" || method === "allows") {
        const option = rest.shift();
        demand(unlessOneOf(options, 0, option), call, "the option", option);
      }
      for (const { variable, isNeeded } of subjects) {
        const [value, kind] = [rest.shift(), variable === "$side" ? "side" : "ship"];
        const isRight = !isNeeded || state.kindOf(value) === kind || (value === null && variable === "$t");
        demand(
          isRight ? undefined : `a ${kind}`,
          call,
          { $s: "self", $t: "the target" }[variable] ?? "the side",
          value,
        );
      }
      if (method === "pick") {
        const candidates = rest.shift();
        demand(Array.isArray(candidates) ? undefined : "an array", call, "the candidates", candidates);
      }
      for (const [i, { input, isNeeded }] of inputs.entries()) {
        const value = input.key === undefined ? rest[i] : rest[0]?.[input.key];
        if (isNeeded) demand(unlessInput(input, value, state), call, `"${input.key ?? input.name}"`, value);
      }
      return procedure(...given);
    };
  }

  for (const [kind, points = {}] of Object.entries(specs)) {
    for (const [name, point] of Object.entries<PointSpec>(points)) {
      const functions = slots.get(handles[kind as HandleKind][name] as Record<string, unknown>) ?? {};
      for (const [method, procedure] of Object.entries(functions))
        functions[method] = checked(name, method, point, procedure);
    }
  }
}

function mapValues<Item>(items: Record<string, Item> = {}, change: (item: Item, name: string) => Item) {
  return Object.fromEntries(Object.entries(items).map(([name, item]) => [name, change(item, name)]));
}

function unlessMetric(metric: Metric<unknown[]>, value: unknown): string | undefined {
  // Null counts as 0, and undefined as a battle to which the metric doesn't apply.
  if (value === undefined || value === null) return undefined;
  if (metric.kind === "category") return unlessWordOf(metric.of, value);
  if (metric.kind === "rate") return Number(value) === 0 || Number(value) === 1 ? undefined : "true or false";
  return isWhole(value) ? undefined : "a whole number";
}

/** A rule set's facts, metrics and fallbacks, with their answers checked. The watch is made later than they are. */
export function withCheckedAnswers({ code, spec }: Game, state: () => StateWatch): Game["code"] {
  const checked =
    (what: string, procedure: Procedure, unless: (value: unknown) => string | undefined): Procedure =>
    (...given) => {
      const value = procedure(...given);
      const expected = unless(value);
      if (expected === undefined) return value;
      const trace = state().trace(() => procedure(...given));
      throw new Breach(`${what} gives ${show(value)}, but must give ${expected}.`, trace);
    };
  return {
    ...code,
    facts: mapValues(code.facts, (facts) =>
      mapValues(facts, (fact, name) => ({
        ...fact,
        read: checked(`The fact "${name}"`, fact.read, (value) =>
          // A policy may compare a distance that is not whole.
          Number.isNaN(value) || typeof value !== "number" ? state().expected(fact.type.shape, value) : undefined,
        ),
      })),
    ),
    metrics: mapValues(code.metrics, (metrics) =>
      mapValues(metrics, (metric, name) => {
        const read = checked(`The metric "${name}"`, metric.read, (value) => unlessMetric(metric, value));
        return { ...metric, read } as typeof metric;
      }),
    ),
    decisions: mapValues(code.decisions, (rules, name) => {
      const decision = spec.decisions?.[name] as DecisionSpec | undefined;
      if (rules.fallback === undefined || decision?.kind !== "option") return rules;
      const unlessOption = (value: unknown) => unlessWordOf(decision.options, value);
      return { ...rules, fallback: checked(`The fallback of "${name}"`, rules.fallback, unlessOption) };
    }),
  };
}
