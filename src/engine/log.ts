import { showValue, type Type } from "../expr/types.ts";
import { capitalised, spoken } from "../results/prose.ts";
import { wordSetOf } from "./contract/shapes.ts";
import type { DecisionSpec } from "./contract/spec.ts";
import type { Line } from "./log/line.ts";
import { type Note, RollLog } from "./log/rolls.ts";
import { type Actor, byRule, describeVerdict, forActor, showWords, type Verdict } from "./log/wording.ts";

export type { Note, Script, Telling } from "./log/rolls.ts";
export type { Prospect } from "./log/wording.ts";

/** A value of a decision's type, a list of them, or the ship or part picked. */
type Choice = number | boolean | readonly number[] | Actor;

/** A change that an effect is making. */
interface Change {
  note: Note;
  before: number | boolean;
  lastTold: Line | undefined;
  outerRule: string | undefined;
  /** The battle's outcome, if it had stopped already. */
  outcome: number | undefined;
}

/** Turns a battle into the events of a replay. To its rolls, this adds the phases, cards, choices and effects. */
export class Log extends RollLog {
  /** By the decision's step in this turn's trail. */
  private readonly verdicts = new Map<number, Verdict>();
  private step = 0;

  phase(note: number): void {
    this.acts(null);
    this.heading(`${capitalised(spoken(this.note(note).name))} phase.`);
  }

  /** An effect's `say`. */
  said(note: number, actor: Actor): void {
    this.chronicle.add("note", actor, this.note(note).text ?? "", false);
  }

  drew(note: number, actor: Actor, card: number, left: number): void {
    const { name, type } = this.note(note);
    const text = `Card from ${name}${forActor(actor)}: ${showValue(type as Type, card)} (${left} left).`;
    this.chronicle.add("roll", actor, text, true).gist = {
      start: this.opening(actor, "draws", "Drawn"),
      item: showWords(type as Type, card),
      end: ` from the ${spoken(name).replace(/ deck$/i, "")} deck`,
    };
  }

  shuffled(note: number): void {
    this.detail(`The deck ${this.note(note).name} is shuffled.`);
  }

  chose(note: number, actor: Actor, target: Actor, choice: Choice, inputs: unknown[], reason?: string): void {
    const { name, text, type, point } = this.note(note);
    const asked = `Choice of ${name}${forActor(actor)}${this.context(point, target, inputs)}`;
    const shown = this.showChoice(type, choice);
    this.guessActor(actor);
    const line = this.chronicle.add("choice", actor, `${asked}: ${shown} (${reason ?? text}).`, true);
    // A game can have no words of its own for an option that a house rule added.
    const declared = new Map(Object.entries(this.game.spec.decisions ?? {})).get(name);
    const isGames =
      declared !== undefined && (declared.kind !== "option" || wordSetOf(declared.options).words.includes(shown));
    const picked = this.shipOf(choice);
    if (picked && this.game.spec.hasPhases && !isGames && picked.side !== this.shipOf(actor)?.side)
      this.aim = { target: picked, move: line.move };
    if (choice === false || (point as DecisionSpec).kind === "amount") return;
    const what = spoken(name);
    const start = this.opening(actor, "chooses", "Chosen");
    if (choice === true) {
      const item = /^(is|has|can|should|will|do|does) /.test(what) ? `yes for "${what}"` : `to ${what}`;
      line.gist = { start, item, end: "", givesWay: isGames };
    } else {
      const end = / (at|on)$/.test(what) ? ` to ${what}` : ` for its ${what}`;
      line.gist = { start, item: typeof choice === "number" ? spoken(shown) : shown, end, givesWay: isGames };
    }
  }

  startTrail(): void {
    this.verdicts.clear();
    this.step = 0;
  }

  expectVerdict(step: number, verdict: Verdict): void {
    this.verdicts.set(step, verdict);
  }

  /** A decision that went through the hook. Even a quiet one is told if looking ahead changed it. */
  decided(
    note: number,
    actor: Actor,
    target: Actor,
    answer: number,
    choiceOf: (answer: number) => Choice,
    inputs: unknown[],
  ): void {
    const { type, point } = this.note(note);
    const verdict = this.verdicts.get(this.step++);
    const reason = verdict && describeVerdict(verdict, this.showChoice(type, choiceOf(verdict.rival.answer)));
    const choice = choiceOf(answer);
    if (verdict?.isChanged || (choice !== null && !(point as DecisionSpec).quiet))
      this.chose(note, actor, target, choice, inputs, reason);
  }

  effect(note: number, actor: Actor, value: number | boolean): void {
    const { name, text, type, isOwnGame } = this.note(note);
    const shown = showValue(type as Type, value);
    const told = `${name}${actor === null ? "" : `,${forActor(actor)}`}: ${text}${text?.endsWith(`= ${shown}`) ? "" : `, which is ${shown}`}.`;
    if (!isOwnGame) this.chronicle.add("houseRule", actor, `House rule ${told}`, true);
    else if (value !== 0 || !/[-+]=/.test(text ?? "")) this.chronicle.add("value", actor, `In ${told}`, true);
  }

  /** An effect is about to change something. Give what this returns to `changed`. */
  changing(number: number, before: number | boolean): Change {
    const note = this.note(number);
    const outcome = this.game.battle.over ? this.game.battle.outcome : undefined;
    const change = { note, before, lastTold: this.chronicle.lastTold, outerRule: this.rule, outcome };
    this.rule = note.isOwnGame ? undefined : note.name;
    return change;
  }

  /** Tells of a change that made no news of its own, such as damage. A game's own book-keeping for a ship is left out. */
  changed({ note, before, lastTold, outerRule, outcome }: Change, owner: Actor, after: number | boolean): void {
    const { chronicle, rule } = this;
    const { name, changes = "", type, isOwnGame } = note;
    this.rule = outerRule;
    const ship = this.shipOf(owner);
    const isBookKeeping =
      isOwnGame && ship === chronicle.current.ship && !(type?.kind === "integer" && this.isOnCard(ship, changes));
    if (changes.toLowerCase() === "winner") this.namedWinner(name, outcome);
    else if (before !== after && lastTold === chronicle.lastTold && !isBookKeeping) {
      const what = owner === null ? capitalised(spoken(changes)) : `${owner.name}: ${spoken(changes)}`;
      const [from, to] = [before, after].map((value) => showWords(type as Type, value));
      chronicle.add("note", owner, `${what} ${from} → ${to}${byRule(rule)}.`, false);
    }
  }

  private showChoice(type: Type | undefined, choice: Choice): string {
    const shown = (item: number | boolean | Actor): string =>
      typeof item === "object" ? this.nameOf(item) : showValue(type as Type, item);
    return [choice].flat().map(shown).join(", ");
  }
}
