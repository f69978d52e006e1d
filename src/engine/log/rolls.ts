import { facesShown, showFaces } from "../../dice/dice.ts";
import { showValue, type Type } from "../../expr/types.ts";
import { capitalised, counted, spoken } from "../../results/prose.ts";
import type { Modifier } from "../../results/replay.ts";
import type { Game } from "../contract/rule-set.ts";
import { typeOf } from "../contract/shapes.ts";
import type { PointSpec } from "../contract/spec.ts";
import type { ShipState } from "../state/entity.ts";
import type { Gist } from "./gists.ts";
import type { Line } from "./line.ts";
import { Narrator, type Setting } from "./narrator.ts";
import { type Actor, byRule, type Comparison, forActor, needOf, purposeOf, signed, titleOf } from "./wording.ts";

/** Gives the result of the next roll of this name, as a total or as faces, or undefined to let the dice decide. */
export type Script = (name: string) => number | readonly number[] | undefined;

/** Something that generated code tells the log about. It refers to these by number, and so holds no user's text. */
export interface Note {
  name: string;
  text?: string;
  point?: PointSpec;
  type?: Type;
  /** For an effect: whether it belongs to a game from a file, and not to a house rule. */
  isOwnGame?: boolean;
  /** For dice: whether a rule rolls them, and not a policy. */
  isInRule?: boolean;
  /** For an effect: the name of what it changes. */
  changes?: string;
}

/** What the log knows of its scenario. */
export interface Telling extends Setting {
  notes: readonly Note[];
}

/** The lines that a `let` added, and how many there were by its end. */
interface Thrown {
  from: number;
  to: number;
  modifications: number;
}

/** A roll or a value that house rules may still change. */
interface Pending {
  line: Line;
  note: Note;
  actor: Actor;
  start: string;
  modifiers: Modifier[];
  replacements: string[];
}

/** The part of a log that generated code tells of rolls and values, and of what house rules do to them. */
export class RollLog extends Narrator {
  /** For `needed`. */
  lastRoll: Pending | undefined;
  private readonly notes: readonly Note[];
  private readonly script: Script | undefined;
  /** The lines for dice that were written in an expression. */
  private readonly looseDice = new WeakSet<Line>();
  private modifications = 0;
  private binding: string | undefined;
  /** In a game from a file: the enemy that a ship has picked, whom its next roll is taken to attack. */
  protected aim: { target: ShipState; move: object } | undefined;

  constructor(game: Game, telling: Telling, script?: Script) {
    super(game, telling);
    this.notes = telling.notes;
    this.script = script;
  }

  rerolled(note: number, actor: Actor): void {
    const rule = byRule(this.note(note).name);
    if (this.lastRoll) this.lastRoll.line.gist = undefined;
    const { event } = this.chronicle.add("houseRule", actor, `A re-roll${forActor(actor)}${rule}.`, false);
    event.isDetail = false;
  }

  beginLet(): Thrown {
    const { length } = this.chronicle.lines;
    return { from: length, to: length, modifications: this.modifications };
  }

  endLet(thrown: Thrown): void {
    thrown.to = this.chronicle.lines.length;
    thrown.modifications = this.modifications;
  }

  /** Leaves out the dice of a `let` that led to nothing. */
  dropIdleDice({ from, to, modifications }: Thrown): void {
    const { lines } = this.chronicle;
    if (this.modifications > modifications || lines.slice(to).some((line) => !this.looseDice.has(line))) return;
    for (const line of lines.slice(from, to)) if (this.looseDice.has(line)) line.event.text = "";
  }

  /** The dice of a named roll. */
  natural(note: number, roll: () => number): number {
    const scripted = this.script?.(this.note(note).name);
    if (scripted === undefined) return roll();
    return showFaces(typeof scripted === "number" ? [scripted] : scripted);
  }

  /** Dice written in a house rule or a policy. */
  dice(note: number, actor: Actor, roll: () => number): number {
    const natural = this.natural(note, roll);
    const pending = this.rolled(note, actor, null, this.note(note).text ?? "", natural, []);
    this.settle(pending, natural);
    this.looseDice.add(pending.line);
    return natural;
  }

  rolled(
    note: number,
    actor: Actor,
    target: Actor,
    dice: string | number,
    natural: number,
    inputs: unknown[],
  ): Pending {
    const { name, point } = this.note(note);
    const text = typeof dice === "string" ? dice : (this.note(dice).text ?? "");
    const { kept, discarded } = facesShown();
    const dropped = discarded.length > 0 ? `; not ${discarded.join(" ")}` : "";
    const faces = kept.length > 1 || dropped ? ` [${kept.join(" ")}${dropped}]` : "";
    const title = point === undefined ? `Roll in ${name}` : titleOf(`${purposeOf(name)} roll`, name);
    const start = `${title}${forActor(actor)}${this.context(point, target, inputs)}: ${text}${faces} = ${natural}`;
    if (target !== null) this.guessActor(actor);
    else if (actor !== null) this.guessActorUnlessAttacked(actor);
    const pending = this.pend("roll", note, actor, inputs, start);
    const { line, modifiers } = pending;
    line.event.roll = { name, dice: text, faces: kept, natural, modifiers, total: natural };
    const ship = this.shipOf(actor);
    if (ship && this.aim?.move === line.move) this.markAttack(line, ship, this.aim.target);
    this.aim = undefined;
    this.lastRoll = pending;
    return pending;
  }

  /** An expression has compared a roll, or a `score` made from it, with a number. */
  needed(roll: Pending | undefined, comparison: Comparison, score: number, bound: number, isMet: boolean): void {
    if (roll === undefined) return;
    const { line } = roll;
    const total = line.event.roll?.total;
    const need = needOf(comparison, bound);
    const item = score === total ? `${total}` : `${total} (making ${score})`;
    line.event.text = line.event.text.replace(/\.$/, `${score === total ? "" : `, making ${score}`}, against ${need}.`);
    // A house rule may roll for every ship in every turn, and is news only when it comes up.
    if (!isMet && !this.game.spec.hasPhases) return;
    line.gist = { ...this.gistOfRoll(roll, item), need, isMet };
  }

  /** `hits` has counted the dice that reach `least`: those just thrown, or those that a `let` keeps under a name. */
  countedHits(keptAs: number | null, least: number, hits: number): void {
    const outcome = `needing ${needOf(">=", least)}: ${counted(hits, "successes")}`;
    const gist = this.lastRoll?.line.gist;
    if (keptAs === null) {
      if (gist) gist.end += `, ${outcome}`;
      return;
    }
    const text = `${capitalised(spoken(this.note(keptAs).name))}, ${outcome}.`;
    const isOfMove = this.game.spec.hasPhases === true && this.lastRoll?.line.move === this.chronicle.current;
    const isRepeat = this.chronicle.current.lines.at(-1)?.event.text === text;
    if (!isRepeat && this.lastRoll?.line.event.roll?.faces.length) this.chronicle.add("note", null, text, !isOfMove);
  }

  /** Dice in a `let` go by its name, until this is called with null. */
  binds(note: number | null): void {
    this.binding = note === null ? undefined : this.note(note).name;
  }

  valued(note: number, actor: Actor, target: Actor, inputs: unknown[]): Pending {
    const { name, point } = this.note(note);
    const start = `${titleOf(spoken(name), name)}${forActor(actor)}${this.context(point, target, inputs)}:`;
    return this.pend("value", note, actor, inputs, start);
  }

  /** One of a scenario's own values, before house rules. */
  ownValue(note: number, actor: Actor, value: number | boolean): Pending {
    const { name, type } = this.note(note);
    const start = `${titleOf(spoken(name), name)}${forActor(actor)}, from ${showValue(type as Type, value)}:`;
    return this.pend("value", note, actor, [], start);
  }

  /** One die of a pool, before house rules. */
  die(note: number, actor: Actor, face: number): Pending {
    return this.pend("value", note, actor, [], `The ${face} in ${this.note(note).name}:`);
  }

  helped(pending: Pending, helper: Actor, bonus: number): void {
    pending.start = pending.start.replace(/: (?!.*: )/, () => `, with ${helper?.name}: `);
    if (bonus !== 0) pending.modifiers.push({ name: helper?.name ?? "", amount: bonus });
  }

  modified(pending: Pending, rule: number, before: number | boolean, after: number | boolean): void {
    const { name } = this.note(rule);
    const { type } = pending.note;
    this.modifications++;
    if (type === undefined || type.kind === "integer")
      pending.modifiers.push({ name, amount: Number(after) - Number(before) });
    else if (before !== after)
      pending.replacements.push(`${name} changes ${showValue(type, before)} to ${showValue(type, after)}`);
  }

  settle(pending: Pending, total: number | boolean): void {
    const { line, note, start, modifiers, replacements } = pending;
    const { event } = line;
    const sum = modifiers.map(signed).join(" ");
    if (event.roll !== undefined) {
      event.roll.total = Number(total);
      event.text = sum === "" ? `${start}.` : `${start}, ${sum} → ${total}.`;
      const { faces } = event.roll;
      if (note.point !== undefined || (note.isInRule && this.game.spec.hasPhases))
        line.gist = this.gistOfRoll(pending, note.point || faces.length < 2 ? `${total}` : `[${faces.join(" ")}]`);
      this.lastRoll = pending;
    } else if (replacements.length > 0) event.text = `${start} ${replacements.join("; ")}.`;
    else if (
      modifiers.length > 1 ||
      modifiers.some(({ name }) => !note.point?.inputs?.some((input) => input.name === name))
    ) {
      event.text = `${start} ${sum.replace(/^\+ /, "")} → ${total}.`;
    }
  }

  protected note(number: number): Note {
    return this.notes[number] as Note;
  }

  private pend(kind: "roll" | "value", number: number, actor: Actor, inputs: unknown[], start: string): Pending {
    const note = this.note(number);
    const modifiers = (note.point?.inputs ?? []).flatMap(({ role, name }, i) => {
      const isAdded = role === "plus" && (note.type ?? { kind: "integer" }).kind === "integer" && inputs[i] !== 0;
      return isAdded ? [{ name, amount: inputs[i] as number }] : [];
    });
    return { line: this.chronicle.add(kind, actor, "", true), note, actor, start, modifiers, replacements: [] };
  }

  /** "Hawk rolls ", or for a side, whose name may be plural, "Rolled for Red: ". */
  protected opening(actor: Actor, verb: string, participle: string): string {
    return this.shipOf(actor) ? `${actor?.name} ${verb} ` : `${participle}${forActor(actor)}: `;
  }

  private gistOfRoll({ note, actor, line }: Pending, item: string): Gist {
    const givesWay = note.point !== undefined && Object.hasOwn(this.game.spec.rolls, note.name);
    const end = ` for ${purposeOf((note.point === undefined && this.binding) || note.name)}`;
    // A game from a file has the moving ship throw every die, even its target's saves. Only the first kind is taken as its own.
    line.move.firstRoll ??= end;
    if (this.game.spec.hasPhases && this.shipOf(actor) && line.move.firstRoll !== end)
      return { start: `Rolled${end}: `, item, end: "", givesWay };
    return { start: this.opening(actor, "rolls", "Rolled"), item, end, givesWay };
  }

  /** What a replay calls a ship, a side or a part. */
  protected nameOf(entity: Actor): string {
    if (entity === null) return "none";
    return ("isNamed" in entity && !entity.isNamed && this.game.code.display?.nameOf?.(entity)) || entity.name;
  }

  /** " against Bear (9-inch gun)": the target, and any ship or part among the inputs. */
  protected context(point: PointSpec | undefined, target: Actor, inputs: unknown[]): string {
    const entities = (point?.inputs ?? []).flatMap(({ role, type, name }, i) =>
      role === "fact" && typeOf(type.shape) === undefined && inputs[i] ? [{ name, entity: inputs[i] as Actor }] : [],
    );
    const named = entities.map(({ name, entity }, i) => `${i === 0 ? "" : `${name}: `}${this.nameOf(entity)}`);
    return `${target ? ` against ${target.name}` : ""}${named.length > 0 ? ` (${named.join("; ")})` : ""}`;
  }
}
