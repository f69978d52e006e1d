import type { OptionPart, PolicyLine } from "../../results/scenario.ts";
import { findWord, fold } from "../../results/spelling.ts";
import type { Build } from "../compile/build.ts";
import { DESTINATION, isAdded } from "../contract/own-vocabulary.ts";
import { wordSetOf } from "../contract/shapes.ts";
import { ShipCount } from "../state/battle.ts";

/** One decision's options, the house rules' included, and where their counts start in a side's block. */
export interface Choices {
  at: number;
  words: readonly string[];
  added: OptionPart[];
  /** The options that were added to a released game, which `random` leaves alone; and those of them that no policy names. */
  notRandom: number[];
  notOffered: number[];
}

/** The first columns of `counts`. Nothing ever writes to `zero`. */
export const Column = { zero: 0, outcome: 1, ending: 2, turns: 3, size: 4 } as const;

function hasWord(text: string, word: string): boolean {
  return findWord(word, text.split(/[^\p{L}\p{N}_-]+/u)) !== undefined;
}

/** Where each thing that a battle counts is kept in the `counts` array. */
export class Layout {
  readonly tracks: readonly string[];
  readonly choices = new Map<string, Choices>();
  /** Offsets in a ship's block. A side's block starts the same way, with the ships it lost in place of a fate. */
  readonly ship: { dealt: number; taken: number; total: number; fate: number; size: number };
  readonly firedAt: number;
  /** Where each side's points go, in a scenario with a `victory`. */
  readonly pointsAt: number;
  size: number = Column.size;
  private readonly build: Build;
  private readonly possible = new Set<string>();

  constructor(build: Build) {
    const { fleets, scenario } = build;
    this.build = build;
    this.tracks = build.tracks.words;
    const total = ShipCount.taken + this.tracks.length;
    this.ship = { ...ShipCount, total, fate: total + 1, size: total + 2 };
    let sideSize = this.ship.size;
    const parts = scenario.houseRules.flatMap((rule) => rule.parts.filter((part) => "option" in part));
    for (const [name, decision] of Object.entries(build.decisions)) {
      if (decision.kind === "amount" || decision.kind === "pick") continue;
      const words = decision.kind === "yesNo" ? ["yes", "no"] : [...wordSetOf(decision.options).words];
      const added = decision.kind === "option" ? parts.filter((part) => fold(part.option) === fold(name)) : [];
      const notRandom =
        decision.kind === "option" ? [...words.keys()].filter((option) => this.isLater(name, words, option)) : [];
      for (const part of added) {
        // The scenario's own option keeps its name, and the game's gets one that no policy can write.
        const hidden = notRandom.find((option) => fold(words[option] as string) === fold(part.name));
        if (hidden !== undefined) words[hidden] += " of the game";
        if (findWord(part.name, [...words, "random"]))
          build.complain(part, "name", `"${name}" already has an option called "${part.name}".`);
        words.push(part.name);
      }
      const notOffered = notRandom.filter((option) => !this.isNamed(name, words, words[option] as string));
      this.choices.set(name, { at: sideSize, words, added, notRandom, notOffered });
      sideSize += words.length;
    }
    for (const side of fleets.sides) side.countsAt = this.claim(sideSize);
    this.firedAt = this.claim(scenario.houseRules.length);
    this.pointsAt = this.claim(scenario.victory === undefined ? 0 : 2);
    for (const ship of fleets.ships) {
      ship.countsAt = this.claim(this.ship.size);
      ship.sideCountsAt = ship.side.countsAt;
    }
  }

  claim(columns: number): number {
    this.size += columns;
    return this.size - columns;
  }

  /** Whether a decision came after its game's first release. */
  isAddedDecision(name: string): boolean {
    const { game, scenario } = this.build;
    const isOwn = scenario.decisions?.some((decision) => decision.name === name) ?? false;
    return !isOwn && (Object.hasOwn(game.spec.decisions ?? {}, name) ? isAdded(game.spec, name) : name === DESTINATION);
  }

  /** An added decision is neither counted nor searched unless some policy answers it. */
  isInPlay(name: string): boolean {
    return !this.isAddedDecision(name) || this.linesOf(name).length > 0;
  }

  /** An added fact is tested by a search only if some policy reads it. */
  isOpenToSearch(name: string): boolean {
    const { game, scenario } = this.build;
    const own = [...scenario.counters, ...(scenario.fields ?? [])];
    if (!isAdded(game.spec, name) || own.some((thing) => thing.name === name)) return true;
    return hasWord(JSON.stringify(scenario.policies.map(({ decisions }) => decisions.map(({ lines }) => lines))), name);
  }

  private isLater(decision: string, words: readonly string[], option: number): boolean {
    const { spec } = this.build.game;
    if (!Object.hasOwn(spec.decisions ?? {}, decision)) return this.isAddedDecision(decision) && option > 0;
    return !this.isAddedDecision(decision) && isAdded(spec, words[option] as string);
  }

  /** Whether a policy or an option's `with` could give this answer. One that is an expression may get it from a table, say. */
  private isNamed(decision: string, words: readonly string[], word: string): boolean {
    const { houseRules, params, tables, fields, decks, decisions } = this.build.scenario;
    const presets = houseRules.flatMap(({ parts }) => parts.flatMap((part) => ("with" in part ? part.with : [])));
    const answers = [
      ...this.linesOf(decision).map((line) => line.do),
      ...presets.filter(({ name }) => fold(name) === fold(decision)).map(({ value }) => value),
    ].filter((answer) => typeof answer === "string");
    if (answers.some((answer) => answer === word || hasWord(answer, word))) return true;
    const isIndirect = answers.some((answer) => !findWord(answer, [...words, "random"]));
    return isIndirect && hasWord(JSON.stringify([params, tables, fields, decks, decisions]), word);
  }

  private linesOf(name: string): PolicyLine[] {
    const entries = this.build.scenario.policies.flatMap(({ decisions }) => decisions);
    return entries.flatMap(({ decision, lines }) => (decision === name ? lines : []));
  }

  allowChoices(side: number, decision: string, options: Iterable<number>): void {
    for (const option of options) this.possible.add(`${side} ${decision} ${option}`);
  }

  /** An option that no policy of the side can choose is always 0, and need not be tallied. */
  isPossible(side: number, decision: string, option: number): boolean {
    return this.possible.has(`${side} ${decision} ${option}`);
  }
}
