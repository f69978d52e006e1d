import type { OptionPart } from "../../results/scenario.ts";
import { findWord, fold } from "../../results/spelling.ts";
import type { Build } from "../compile/build.ts";
import { wordSetOf } from "../contract/shapes.ts";
import { ShipCount } from "../state/battle.ts";

/** One decision's options, the house rules' included, and where their counts start in a side's block. */
export interface Choices {
  at: number;
  words: readonly string[];
  added: OptionPart[];
}

/** The first columns of `counts`. Nothing ever writes to `zero`. */
export const Column = { zero: 0, outcome: 1, ending: 2, turns: 3, size: 4 } as const;

/** Where each thing that a battle counts is kept in the `counts` array. */
export class Layout {
  readonly tracks: readonly string[];
  readonly choices = new Map<string, Choices>();
  /** Offsets in a ship's block. A side's block starts the same way, with the ships it lost in place of a fate. */
  readonly ship: { dealt: number; taken: number; total: number; fate: number; size: number };
  readonly firedAt: number;
  size: number = Column.size;
  private readonly possible = new Set<string>();

  constructor(build: Build) {
    const { game, fleets, scenario } = build;
    this.tracks = wordSetOf(game.spec.tracks).words;
    const total = ShipCount.taken + this.tracks.length;
    this.ship = { ...ShipCount, total, fate: total + 1, size: total + 2 };
    let sideSize = this.ship.size;
    const parts = scenario.houseRules.flatMap((rule) => rule.parts.filter((part) => "option" in part));
    for (const [name, decision] of Object.entries(game.spec.decisions ?? {})) {
      if (decision.kind === "amount" || decision.kind === "pick") continue;
      const words = decision.kind === "yesNo" ? ["yes", "no"] : [...wordSetOf(decision.options).words];
      const added = decision.kind === "option" ? parts.filter((part) => fold(part.option) === fold(name)) : [];
      for (const part of added) {
        if (findWord(part.name, [...words, "random"]))
          build.complain(part, "name", `"${name}" already has an option called "${part.name}".`);
        words.push(part.name);
      }
      this.choices.set(name, { at: sideSize, words, added });
      sideSize += words.length;
    }
    for (const side of fleets.sides) side.countsAt = this.claim(sideSize);
    this.firedAt = this.claim(scenario.houseRules.length);
    for (const ship of fleets.ships) {
      ship.countsAt = this.claim(this.ship.size);
      ship.sideCountsAt = ship.side.countsAt;
    }
  }

  claim(columns: number): number {
    this.size += columns;
    return this.size - columns;
  }

  allowChoices(side: number, decision: string, options: Iterable<number>): void {
    for (const option of options) this.possible.add(`${side} ${decision} ${option}`);
  }

  /** An option that no policy of the side can choose is always 0, and need not be tallied. */
  isPossible(side: number, decision: string, option: number): boolean {
    return this.possible.has(`${side} ${decision} ${option}`);
  }
}
