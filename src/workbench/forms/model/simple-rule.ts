// The house rules that menus can build: one part, with a condition and a change or some assignments.
import { fold } from "../../../results/spelling.ts";
import type { Fact, Menus, Point, Trigger } from "../worker/menus.ts";
import { get, itemsOf, keysOf, mapOf, type Tree, textOf } from "../yaml/tree.ts";
import { findFact, firstValue } from "./conditions.ts";

export interface Assignment {
  fact: Fact;
  operator: string;
  value: string;
}

export interface SimpleRule {
  trigger: Trigger;
  if: string;
  action: "add" | "subtract" | "multiply" | "set" | "reroll" | "do";
  amount: string;
  effects: Assignment[];
}

const SIMPLE_KEYS = ["about", "enabled", "modify", "reroll", "on", "if", "add", "multiply", "set", "do"];

export function factsAt(point: Point, menus: Menus): Fact[] {
  const common = menus.facts[point.who].filter(({ text }) => !findFact(point.facts, text));
  return [...point.facts, ...common];
}

export function actionsOf({ kind, type }: Trigger): SimpleRule["action"][] {
  if (kind === "event") return ["do"];
  if (type.kind !== "integer") return ["set"];
  return ["add", "subtract", "multiply", "set", ...(kind === "roll" ? (["reroll"] as const) : [])];
}

export function assignmentTo(fact: Fact): Assignment {
  if (fact.type.kind === "integer") return { fact, operator: "-=", value: "1" };
  const words = fact.type.kind === "word" ? fact.type.set.words : [];
  // A ship can't be given the fate "fighting".
  return { fact, operator: "=", value: fact.text.endsWith(".fate") ? (words[1] ?? "") : firstValue(fact) };
}

export function ruleOn(trigger: Trigger, menus: Menus): SimpleRule {
  const settable = factsAt(trigger, menus).find(({ isSettable }) => isSettable);
  const amount = trigger.kind === "option" ? "no" : trigger.type.kind === "integer" ? "1" : firstValue(trigger);
  const effects = trigger.kind === "event" && settable ? [assignmentTo(settable)] : [];
  return { trigger, if: "", action: actionsOf(trigger)[0] ?? "set", amount, effects };
}

export function writeRule({ trigger, if: condition, action, amount, effects }: SimpleRule): Map<string, Tree> {
  const done = effects.map(({ fact, operator, value }) => `${fact.text} ${operator} ${value}`);
  const negated = /^[\w.]+$/.test(amount) ? `-${amount}` : /^-\d+$/.test(amount) ? amount.slice(1) : `-(${amount})`;
  return mapOf({
    [action === "do" ? "on" : action === "reroll" ? action : "modify"]: trigger.name,
    if: condition || undefined,
    ...(action === "subtract" ? { add: negated } : action !== "do" && action !== "reroll" && { [action]: amount }),
    do: done.length > 1 ? done : done[0],
  });
}

function findTrigger(part: Tree | undefined, { triggers }: Menus): Trigger | undefined {
  const event = textOf(part, "on");
  const name = fold(event ?? textOf(part, "modify") ?? textOf(part, "reroll") ?? "");
  const shortForm = (trigger: Trigger): string => trigger.name.replace(/^legal\.[^.]+/, "legal");
  const found = triggers.filter(
    (trigger) =>
      (trigger.kind === "event") === (event !== undefined) &&
      [trigger.name, shortForm(trigger)].map(fold).includes(name),
  );
  return found.length === 1 ? found[0] : undefined;
}

/** Undefined if the menus can't show all that the rule says. */
export function readRule(tree: Tree | undefined, menus: Menus): SimpleRule | undefined {
  const trigger = findTrigger(tree, menus);
  if (trigger === undefined || keysOf(tree).some((key) => !SIMPLE_KEYS.includes(fold(key)))) return undefined;
  const facts = factsAt(trigger, menus);
  const written = itemsOf(get(tree, "do"));
  const effects = written.flatMap((effect) => {
    const [, name = "", operator = "", value = ""] = /^(\S+) ([-+]?=) (.+)$/.exec(textOf(effect) ?? "") ?? [];
    const fact = findFact(facts, name);
    return fact?.isSettable ? [{ fact, operator, value }] : [];
  });
  const action = trigger.kind === "event" ? "do" : actionsOf(trigger).find((key) => get(tree, key) !== undefined);
  if (action === undefined || effects.length < written.length) return undefined;
  const amount = action === "do" || action === "reroll" ? "1" : (textOf(tree, action) ?? "");
  const isLess = action === "add" && /^-\d+$/.test(amount);
  return {
    trigger,
    if: textOf(tree, "if") ?? "",
    action: isLess ? "subtract" : action,
    amount: isLess ? amount.slice(1) : amount,
    effects,
  };
}
