// House rules, and all the rules of a game from a file, as steps that a player can follow.
import type { Game } from "../../engine/contract/rule-set.ts";
import { type PointSpec, SCENARIO_EVENTS } from "../../engine/contract/spec.ts";
import type { OutlineItem } from "../../results/briefing.ts";
import { capitalised, listed } from "../../results/prose.ts";
import type {
  Binding,
  Effect,
  EffectMap,
  ModifyPart,
  OptionPart,
  OwnDecision,
  Phase,
  Ranking,
  RulePart,
  Scenario,
} from "../../results/scenario.ts";
import { findWord } from "../../results/spelling.ts";
import type { Step } from "../reference/steps.ts";
import { joined } from "../reference/text.ts";
import { aboutInWords, type Phrases } from "./phrases.ts";

const leaf = (text: string): Step => ({ text, steps: [] });

/** Steps under some clauses. A lone step shares their line, unless it has clauses of its own. */
function under(clauses: readonly (string | false | undefined)[], steps: Step[]): Step[] {
  const text = joined(clauses, ", ");
  const [only] = steps;
  if (text === "") return steps;
  if (only === undefined) return [leaf(text)];
  return [steps.length === 1 && !only.text.includes(":") ? leaf(`${text}: ${only.text}`) : { text: `${text}:`, steps }];
}

export function outlineOf(steps: readonly Step[]): OutlineItem[] {
  return steps.map(({ text, steps: inner }) => ({
    text: `${capitalised(text)}${/[:.!?]"?$/.test(text) ? "" : "."}`,
    ...(inner.length > 0 && { items: outlineOf(inner) }),
  }));
}

function named<Value>(record: Readonly<Record<string, Value>> = {}, name: string): Value | undefined {
  return record[findWord(name, Object.keys(record)) ?? ""];
}

/** The first sentence of a description, to go inside another. */
function clauseOf(about: string): string {
  const [first = ""] = aboutInWords(about).split(/\.(?: |$)/);
  return first.charAt(0).toLowerCase() + first.slice(1);
}

/** The option of `legal.hull` or `legal.aim.hull`. */
const legalityIn = (point: string): string | undefined => /^legal\.(?:.*\.)?(.*)$/i.exec(point)?.[1];

export class RuleWriter {
  /** The game's rolls, values and events that the rules attach to. */
  readonly points: PointSpec[] = [];
  private readonly game: Game;
  private readonly scenario: Scenario;
  private readonly say: Phrases;

  constructor(game: Game, scenario: Scenario, phrases: Phrases) {
    this.game = game;
    this.scenario = scenario;
    this.say = phrases;
  }

  effects(effects: readonly Effect[]): Step[] {
    return effects.flatMap((effect) =>
      typeof effect === "string" ? [leaf(this.say.effect(effect))] : this.map(effect),
    );
  }

  part(part: RulePart): Step[] {
    if ("option" in part) return this.option(part);
    const done = this.effects(part.do);
    if ("on" in part) return under([this.event(part.on)], this.guarded(part, done));
    if ("reroll" in part)
      return under(
        [`after ${this.point(part.reroll)}`],
        this.guarded(part, [leaf("roll its dice again, once"), ...done]),
      );
    const option = legalityIn(part.modify);
    if (option !== undefined && /^(no|false)$/i.test(part.set ?? ""))
      return this.guarded(part, [leaf(`the ship may not choose "${this.say.term(option)}"`), ...done]);
    return under([`for ${this.point(part.modify)}`], this.guarded(part, [...this.changes(part), ...done]));
  }

  phase(phase: Phase): Step[] {
    const { each, simultaneous, together, target } = phase;
    const clauses = [
      each && `for each ${each === "ships" ? "fighting ship" : "side"}`,
      this.order(phase),
      simultaneous && "all at once, with changes to ships landing when the phase ends",
      together && "with the battle not ending until all have gone",
    ];
    const steps = [...this.targeting(target), ...this.effects(phase.do)];
    return under(clauses, this.guarded({ ...phase, let: [] }, steps));
  }

  decision(decision: OwnDecision): Step[] {
    if (decision.kind === "yesNo") return [leaf("say yes or no")];
    if (decision.kind === "amount") return [leaf(`choose a number from ${decision.min} to ${decision.max}`)];
    if (decision.kind === "ship") {
      const where = decision.where && `for which ${this.say.condition(decision.where)}`;
      return [leaf(joined([`choose one of ${this.say.value(decision.among)}`, where]))];
    }
    const options = decision.options.flatMap(({ name, about, if: test, do: effects }) =>
      under(
        [
          joined([`"${this.say.term(name)}"`, about && `(${about.replace(/\.$/, "")})`]),
          test && `only if ${this.say.condition(test)}`,
        ],
        this.effects(effects),
      ),
    );
    return under(["choose one"], options);
  }

  private lets(bindings: readonly Binding[]): Step[] {
    return bindings.map(({ name, value }) => leaf(`let "${this.say.term(name)}" be ${this.say.value(value)}`));
  }

  private settings(bindings: readonly Binding[] = []): string | false {
    const told = bindings.map(({ name, value }) => `${this.say.term(name)} as ${this.say.operand(value)}`);
    return told.length > 0 && `with ${listed(told)}`;
  }

  private targeting(target: string | undefined): Step[] {
    return target === undefined ? [] : [leaf(`the target is ${this.say.value(target)}; with none, skip the rest`)];
  }

  /** A `let` is worked out before the `if`, and so comes first. */
  private guarded(part: Pick<EffectMap, "let" | "if">, steps: Step[]): Step[] {
    return [...this.lets(part.let), ...under([part.if && `if ${this.say.condition(part.if)}`], steps)];
  }

  private map(effect: EffectMap): Step[] {
    const { say } = this;
    const { target, each, where, repeat, shuffle, run, move } = effect;
    const actions = [
      effect.say && `announce "${effect.say}"`,
      shuffle && `shuffle all its cards back into ${say.deck(shuffle)}`,
      run && joined([`follow "${say.term(run)}"`, this.settings(effect.with)], ", "),
      move &&
        `turn by up to ${say.operand(move.turns)}, in steps of the compass, and then sail up to ${say.operand(move.distance)}`,
    ];
    const done = [...actions.flatMap((text) => (text ? [leaf(text)] : [])), ...this.effects(effect.do)];
    const otherwise = effect.else.length === 0 ? [] : under(["otherwise"], this.effects(effect.else));
    // A `let` that the `repeat` or the `target` reads is worked out once, before them.
    const isEarly = ({ name }: Binding): boolean =>
      [repeat, target].some(
        (text) => text !== undefined && findWord(name, text.split(/[^\p{L}\p{N}_-]+/u)) !== undefined,
      );
    const early = effect.let.slice(0, effect.let.findLastIndex(isEarly) + 1);
    const body = [...this.guarded({ if: effect.if, let: effect.let.slice(early.length) }, done), ...otherwise];
    const passes = under([repeat && `do this as many times as ${say.operand(repeat)}`], body);
    const members = each && joined([`for each of ${say.value(each)}`, where && `for which ${say.condition(where)}`]);
    const aim = this.targeting(target);
    const isAimedAtEach = each !== undefined && /\bit\b/.test(target ?? "");
    const steps = isAimedAtEach ? under([members], [...aim, ...passes]) : [...aim, ...under([members], passes)];
    return [...this.lets(early), ...under([aim.length > 0 && !isAimedAtEach && "against a target of its own"], steps)];
  }

  private changes({ add, multiply, set }: ModifyPart): Step[] {
    const { say } = this;
    const amount = add === undefined ? undefined : say.operand(add);
    // Only a sign that covers the whole amount can become a word.
    const changes = [
      amount && (amount.startsWith("−") ? `subtract ${amount.slice(1)}` : `add ${amount}`),
      multiply && `multiply it by ${say.operand(multiply)}, rounding down`,
      set && `it becomes ${say.value(set)}`,
    ];
    return changes.flatMap((text) => (text ? [leaf(text)] : []));
  }

  private option(part: OptionPart): Step[] {
    const { say } = this;
    const like = part.like && joined([`do as for "${say.term(part.like)}"`, this.settings(part.with)], ", ");
    const clauses = [
      `as its "${say.term(part.option)}", a ship may choose "${say.term(part.name)}"`,
      part.if && `if ${say.condition(part.if)}`,
    ];
    const settings = !part.like && this.settings(part.with);
    const steps = [...(like ? [leaf(like)] : []), ...under([settings], this.effects(part.do))];
    return [...this.lets(part.let), ...under(clauses, steps)];
  }

  private event(name: string): string {
    const { spec, events } = this.game;
    const isProcedure = this.scenario.procedures?.some((procedure) => findWord(name, [procedure.name]));
    const event = isProcedure ? undefined : named<PointSpec>({ ...events, ...SCENARIO_EVENTS, ...spec.events }, name);
    if (event === undefined) return `after "${this.say.term(name)}"`;
    this.points.push(event);
    const clause = clauseOf(event.about).replace("a fighting ship", "each fighting ship");
    return /^(before|after|at|however|when) /.test(clause) ? clause : `when ${clause}`;
  }

  /** A roll, a value, or whether an option is legal. */
  private point(name: string): string {
    const option = legalityIn(name);
    if (option !== undefined) return `whether a ship may choose "${this.say.term(option)}"`;
    const { rolls, values } = this.game.spec;
    const point = named<PointSpec>({ ...rolls, ...values }, name);
    const words = this.say.term(name);
    if (point === undefined) return `"${words}"`;
    this.points.push(point);
    return `${/ roll$/.test(words) ? `the ${words}` : `"${words}"`} (${clauseOf(point.about)})`;
  }

  private ranked(ranking: Ranking): string {
    if ("lowest" in ranking)
      return `starting with the lowest ${this.say.operand(ranking.lowest).replace(/^the \w+'s /, "")}`;
    if (ranking.highest === "0") return "in an order drawn by lot";
    return `starting with the highest ${this.say.operand(ranking.highest).replace(/^the \w+'s /, "")}`;
  }

  private order({ order, first }: Phase): string | undefined {
    if (order !== "alternate") return order && this.ranked(order);
    const start =
      first &&
      (typeof first === "string"
        ? `starting with ${first === "random" ? "one drawn by lot" : first}`
        : this.ranked(first));
    return joined(["the sides picking one in turn", start], ", ");
  }
}
