import { facesShown, showFaces } from "../dice/dice.ts";
import { showValue, type Type, type WordSet } from "../expr/types.ts";
import type { MapArea, Modifier, ReplayEvent } from "../results/replay.ts";
import type { Game } from "./contract/rule-set.ts";
import { type ShapeData, typeOf, wordFor } from "./contract/shapes.ts";
import { type DecisionSpec, Ending, type EntitySpec, Fate, type PointSpec } from "./contract/spec.ts";
import type { Entity, ShipState, SideState } from "./state/entity.ts";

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
}

/** What the log knows of its scenario. */
export interface Telling {
  notes: readonly Note[];
  tracks: WordSet;
  zones: readonly MapArea[];
  /** The scenario's own fields. */
  card(ship: ShipState): Record<string, string>;
  pointsOf: ((side: SideState) => number) | undefined;
}

/** The events that a `let` added, and how much had been done by its end. */
interface Thrown {
  from: number;
  to: number;
  deeds: number;
}

/** How one answer fared in its rollouts. */
export interface Prospect {
  answer: number;
  wins: number;
  draws: number;
}

/** What looking ahead made of a decision. `isChanged` says whether it overruled the policy, whose answer is then the rival. */
interface Verdict {
  chosen: Prospect;
  rival: Prospect;
  isChanged: boolean;
}

/** A value of a decision's type, a list of them, or the ship or part picked. */
type Choice = number | boolean | readonly number[] | Actor;

type Actor = { name: string } | null;

/** A roll or a value that house rules may still change. */
interface Pending {
  event: ReplayEvent;
  note: Note;
  start: string;
  modifiers: Modifier[];
  replacements: string[];
}

const signed = ({ name, amount }: Modifier): string => `${amount < 0 ? "−" : "+"} ${Math.abs(amount)} ${name}`;
const FATE_TOLD: Record<string, string> = {
  sunk: "is sunk",
  captured: "is captured",
  struck: "has struck",
  derelict: "is derelict",
  escaped: "has escaped",
};

/** Turns what the rules do into the events of a replay. */
export class Log {
  readonly events: ReplayEvent[] = [];
  private readonly game: Game;
  private readonly telling: Telling;
  private readonly script: Script | undefined;
  private readonly seen = new Map<string, string>();
  /** By the decision's step in this turn's trail. */
  private readonly verdicts = new Map<number, Verdict>();
  private step = 0;
  /** The events for dice that were written in an expression. */
  private readonly looseDice = new WeakSet<ReplayEvent>();
  private heading: string | null = null;
  /** Counts all that happens but for such dice. */
  private deeds = 0;

  constructor(game: Game, telling: Telling, script?: Script) {
    this.game = game;
    this.telling = telling;
    this.script = script;
  }

  say(text: string, ship?: ShipState): void {
    this.add("note", ship ?? null, text);
  }

  damaged(victim: ShipState, track: number, amount: number): void {
    const { trackUnits = {} } = this.game.spec;
    const name = showValue({ kind: "word", set: this.telling.tracks }, track);
    const units = trackUnits[name]?.replace(/s$/, amount === 1 ? "" : "s") ?? name;
    this.add("damage", victim, `${victim.name} loses ${amount} ${units}.`);
  }

  fated(ship: ShipState): void {
    this.add("fate", ship, `${ship.name} ${FATE_TOLD[wordFor(Fate, ship.fate)]}.`);
  }

  arrived(ship: ShipState): void {
    this.add("fate", ship, `${ship.name} arrives.`);
  }

  /** Its heading is written only once something happens in it. */
  phase(note: number | null): void {
    this.heading = note === null ? null : `Phase: ${this.note(note).name}.`;
  }

  /** An effect's `say`. */
  said(note: number, actor: Actor): void {
    this.add("note", actor, this.note(note).text ?? "");
  }

  drew(note: number, actor: Actor, card: number, left: number): void {
    const { name, type } = this.note(note);
    const who = actor === null ? "Drawn" : `${actor.name} draws`;
    this.add("roll", actor, `${who} from ${name}: ${showValue(type as Type, card)} (${left} left).`);
  }

  shuffled(note: number): void {
    this.add("note", null, `The deck ${this.note(note).name} is shuffled.`);
  }

  rerolled(note: number, actor: Actor): void {
    this.add(
      "houseRule",
      actor,
      `House rule ${this.note(note).name}${actor === null ? "" : `, for ${actor.name}`}: roll again.`,
    );
  }

  beginLet(): Thrown {
    return { from: this.events.length, to: this.events.length, deeds: this.deeds };
  }

  endLet(thrown: Thrown): void {
    thrown.to = this.events.length;
    thrown.deeds = this.deeds;
  }

  /** Leaves out the dice of a `let` that led to nothing. */
  dropIdleDice({ from, to, deeds }: Thrown): void {
    if (this.deeds > deeds) return;
    for (const event of this.events.slice(from, to)) if (this.looseDice.has(event)) event.text = "";
  }

  /** A roll may decide where ships start. The battle's first event shows them there all the same. */
  deployed(): void {
    const { battle } = this.game;
    const [first, ...later] = this.events.filter(({ series = 1 }) => series === battle.number);
    if (first === undefined) return;
    for (const event of later) delete event.moves;
    for (const ship of battle.ships) this.seen.delete(`${ship.index}`);
    const moves = this.newMoves();
    if (moves.length > 0) first.moves = moves;
  }

  ended(): void {
    const { winner, ending, turn, sides } = this.game.battle;
    const { pointsOf } = this.telling;
    const result = winner === null ? "A draw" : `${winner.name} wins`;
    const score = pointsOf ? ` Points: ${sides.map((side) => `${side.name} ${pointsOf(side)}`).join(", ")}.` : "";
    this.add("end", null, `${result} in turn ${turn} (${wordFor(Ending, ending)}).${score}`);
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
    const { deeds } = this;
    const pending = this.rolled(note, actor, null, this.note(note).text ?? "", natural, []);
    this.settle(pending, natural);
    this.looseDice.add(pending.event);
    this.deeds = deeds;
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
    const who = `${actor === null ? "Roll" : `${actor.name} rolls`}${point === undefined ? " for" : ""} ${name}`;
    const pending = this.pend(
      "roll",
      note,
      actor,
      inputs,
      `${who}${context(point, target, inputs)}: ${text}${faces} = ${natural}`,
    );
    pending.event.roll = { name, dice: text, faces: kept, natural, modifiers: pending.modifiers, total: natural };
    return pending;
  }

  valued(note: number, actor: Actor, target: Actor, inputs: unknown[]): Pending {
    const { name, point } = this.note(note);
    return this.pend(
      "value",
      note,
      actor,
      inputs,
      `${actor === null ? "" : `${actor.name}'s `}${name}${context(point, target, inputs)}:`,
    );
  }

  /** One of a scenario's own values, before house rules. */
  ownValue(note: number, actor: Actor, value: number | boolean): Pending {
    const { name, type } = this.note(note);
    const start = `${actor === null ? "" : `${actor.name}'s `}${name}, from ${showValue(type as Type, value)}:`;
    return this.pend("value", note, actor, [], start);
  }

  /** One die of a pool, before house rules. */
  die(note: number, actor: Actor, face: number): Pending {
    return this.pend("value", note, actor, [], `The ${face} in ${this.note(note).name}:`);
  }

  helped(pending: Pending, helper: Actor, bonus: number): void {
    pending.start = `With ${helper?.name}, ${pending.start}`;
    if (bonus !== 0) pending.modifiers.push({ name: helper?.name ?? "", amount: bonus });
  }

  modified(pending: Pending, rule: number, before: number | boolean, after: number | boolean): void {
    const { name } = this.note(rule);
    const { type } = pending.note;
    this.deeds++;
    if (type === undefined || type.kind === "integer")
      pending.modifiers.push({ name, amount: Number(after) - Number(before) });
    else if (before !== after)
      pending.replacements.push(`${name} changes ${showValue(type, before)} to ${showValue(type, after)}`);
  }

  settle({ event, note, start, modifiers, replacements }: Pending, total: number | boolean): void {
    const sum = modifiers.map(signed).join(" ");
    if (event.roll !== undefined) {
      event.roll.total = Number(total);
      event.text = sum === "" ? `${start}.` : `${start}, ${sum} → ${total}.`;
    } else if (replacements.length > 0) event.text = `${start} ${replacements.join("; ")}.`;
    else if (
      modifiers.length > 1 ||
      modifiers.some(({ name }) => !note.point?.inputs?.some((input) => input.name === name))
    ) {
      event.text = `${start} ${sum.replace(/^\+ /, "")} → ${total}.`;
    }
  }

  chose(note: number, actor: Actor, target: Actor, choice: Choice, inputs: unknown[], reason?: string): void {
    const { name, text, type, point } = this.note(note);
    const asked = `${actor?.name} chooses ${name}${context(point, target, inputs)}`;
    this.add("choice", actor, `${asked}: ${showChoice(type, choice)} (${reason ?? text}).`);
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
    const reason = verdict && describeVerdict(verdict, showChoice(type, choiceOf(verdict.rival.answer)));
    const choice = choiceOf(answer);
    if (verdict?.isChanged || (choice !== null && !(point as DecisionSpec).quiet))
      this.chose(note, actor, target, choice, inputs, reason);
  }

  effect(note: number, actor: Actor, value: number | boolean): void {
    const { name, text, type, isOwnGame } = this.note(note);
    const shown = showValue(type as Type, value);
    const result = text?.endsWith(`= ${shown}`) ? "" : `, which is ${shown}`;
    const whose = `${name}${actor === null ? "" : `, for ${actor.name}`}`;
    if (!isOwnGame) this.add("houseRule", actor, `House rule ${whose}: ${text}${result}.`);
    else if (value !== 0 || !/[-+]=/.test(text ?? "")) this.add("value", actor, `In ${whose}: ${text}${result}.`);
  }

  /** The events so far. A value that says nothing new is left out, and its changes pass to the next event. */
  story(): ReplayEvent[] {
    const told: ReplayEvent[] = [];
    let carried: Partial<ReplayEvent> = {};
    for (const event of this.events) {
      const changes = [...(carried.changes ?? []), ...(event.changes ?? [])];
      const moves = [...(carried.moves ?? []), ...(event.moves ?? [])];
      const map = event.map ?? carried.map;
      carried = { ...(changes.length > 0 && { changes }), ...(moves.length > 0 && { moves }), ...(map && { map }) };
      if (event.text === "") continue;
      told.push({ ...event, ...carried });
      carried = {};
    }
    return told;
  }

  private note(number: number): Note {
    return this.telling.notes[number] as Note;
  }

  private pend(kind: "roll" | "value", number: number, actor: Actor, inputs: unknown[], start: string): Pending {
    const note = this.note(number);
    const modifiers = (note.point?.inputs ?? []).flatMap(({ role, name }, i) => {
      const isAdded = role === "plus" && (note.type ?? { kind: "integer" }).kind === "integer" && inputs[i] !== 0;
      return isAdded ? [{ name, amount: inputs[i] as number }] : [];
    });
    return { event: this.add(kind, actor, ""), note, start, modifiers, replacements: [] };
  }

  private add(kind: ReplayEvent["kind"], actor: Actor, text: string): ReplayEvent {
    const { battle } = this.game;
    const { heading } = this;
    this.heading = null;
    if (heading !== null) this.add("note", null, heading);
    const event: ReplayEvent = { turn: battle.turn, ...(battle.series > 1 && { series: battle.number }), kind, text };
    if (battle.ships.includes(actor as ShipState)) event.ship = actor?.name;
    this.noteChanges(event);
    this.events.push(event);
    this.deeds++;
    return event;
  }

  private isNew(key: string, value: unknown): boolean {
    const text = JSON.stringify(value);
    if (this.seen.get(key) === text) return false;
    this.seen.set(key, text);
    return true;
  }

  private newMoves(): NonNullable<ReplayEvent["moves"]> {
    const { battle, code } = this.game;
    const moves: ReplayEvent["moves"] = [];
    for (const ship of battle.ships) {
      const place = code.display?.place?.(ship);
      const shown = ship.fate === Fate.waiting ? null : place;
      if (place !== undefined && this.isNew(`${ship.index}`, shown)) moves.push([ship.index, shown ?? null]);
    }
    return moves;
  }

  private noteChanges(event: ReplayEvent): void {
    const { battle, code, spec } = this.game;
    const changes: ReplayEvent["changes"] = [];
    for (const ship of battle.ships) {
      const card = code.display?.card?.(ship) ?? plainCard(spec.ship, ship);
      for (const [label, value] of Object.entries({
        fate: wordFor(Fate, ship.fate),
        ...card,
        ...this.telling.card(ship),
      })) {
        if (this.isNew(`${ship.index} ${label}`, value)) changes.push([ship.index, label, String(value)]);
      }
    }
    const moves = this.newMoves();
    const drawn = code.display?.map?.();
    const map = drawn && { ...drawn, areas: [...(drawn.areas ?? []), ...this.telling.zones] };
    Object.assign(
      event,
      changes.length > 0 && { changes },
      moves.length > 0 && { moves },
      map && this.isNew("map", map) && { map },
    );
  }
}

function plainCard({ fields = {} }: EntitySpec, ship: ShipState): Record<string, string> {
  const single = Object.entries(fields).filter(([, { type }]) => typeOf(type.shape) !== undefined);
  return Object.fromEntries(single.map(([name, { type }]) => [name, showInput(type.shape, ship[name])]));
}

function showInput(shape: ShapeData, value: unknown): string {
  const type = typeOf(shape);
  return type === undefined ? String((value as Entity | null)?.name ?? "none") : showValue(type, value as number);
}

/** " against Bear (gun 2)": the target, and any ship or part among the inputs. */
function context(point: PointSpec | undefined, target: Actor, inputs: unknown[]): string {
  const named = (point?.inputs ?? []).flatMap(({ role, type }, i) =>
    role === "fact" && typeOf(type.shape) === undefined && inputs[i] !== null ? [showInput(type.shape, inputs[i])] : [],
  );
  return `${target === null ? "" : ` against ${target.name}`}${named.length > 0 ? ` (${named.join(", ")})` : ""}`;
}

function showChoice(type: Type | undefined, choice: Choice): string {
  const shown = (item: number | boolean | Actor): string =>
    typeof item === "object" ? (item?.name ?? "none") : showValue(type as Type, item);
  return [choice].flat().map(shown).join(", ");
}

/** "wins 61%; hull, 48%". */
function describeVerdict({ chosen, rival }: Verdict, rivalName: string): string {
  const percent = (share: number): string => `${Math.round(100 * share)}%`;
  const hasDraws = chosen.draws > 0 || rival.draws > 0;
  const odds = ({ wins, draws }: Prospect): string => percent(wins) + (hasDraws ? ` and draws ${percent(draws)}` : "");
  const isClose = 2 * rival.wins + rival.draws >= 2 * chosen.wins + chosen.draws;
  return `wins ${odds(chosen)}; ${rivalName}, ${odds(rival)}${isClose ? "; too close to call" : ""}`;
}
