import type { Menu } from "../../engine/play/plan.ts";
import { SampleAt } from "../../engine/play/probe-rows.ts";

/** The times that one decision was sampled and had a choice of answers. A `row` is one of those. */
export class Samples {
  readonly menu: Menu;
  /** The battles that were sampled, whether or not the decision came up. */
  readonly battles: number;
  /** How often it came up in them, and how many legal answers the rows had, in all. */
  meetings = 0;
  answers = 0;
  rows = 0;
  /** For each answer, the rows in which it changed the outcome, and what it would add to the edge in that battle. */
  readonly gains: Map<number, { rows: number[]; amounts: number[] }> = new Map();
  private readonly facts: Int32Array;
  private readonly rollouts: number;

  constructor(menu: Menu, battles: number, rollouts: number) {
    this.menu = menu;
    this.battles = battles;
    this.rollouts = rollouts;
    this.facts = new Int32Array(battles * menu.facts.length);
  }

  add(prices: Float64Array, facts: Float64Array): void {
    const [times, legal] = [prices[SampleAt.times], prices[SampleAt.legal]] as [number, number];
    const totalOf = (i: number): number => prices[SampleAt.answers + 2 * i + 1] as number;
    this.meetings += times;
    if (legal < 2) return;
    for (let i = 1; i < legal; i++) {
      if (totalOf(i) === totalOf(0)) continue;
      const answer = prices[SampleAt.answers + 2 * i] as number;
      const gains = this.gains.get(answer) ?? { rows: [], amounts: [] };
      gains.rows.push(this.rows);
      // One meeting stands for all those of its battle.
      gains.amounts.push((times * (totalOf(i) - totalOf(0))) / this.rollouts);
      this.gains.set(answer, gains);
    }
    for (let fact = 0; fact < this.menu.facts.length; fact++)
      this.facts[fact * this.battles + this.rows] = facts[fact] as number;
    this.answers += legal;
    this.rows++;
  }

  /** One fact's value in each row. */
  valuesOf(fact: number): Int32Array {
    return this.facts.subarray(fact * this.battles, fact * this.battles + this.rows);
  }
}
