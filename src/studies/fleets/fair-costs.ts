// What each class would have to cost for fleets of equal points to be even. One class against another at one budget says
// little, since a small change of price can lose a fleet a whole ship. So costs are fitted to many mixed fleets.
import type { CostTrial } from "../../results/fleets.ts";
import type { ClassCost, Interval, TournamentResult } from "../../results/results.ts";
import { child } from "../../scenario/document.ts";
import { bonferroni, zFor } from "../../stats/critical.ts";
import type { Matrix } from "../../stats/equilibrium.ts";
import { UNKNOWN } from "../../stats/estimates.ts";
import { Ratio } from "../../stats/ratio.ts";
import { type Bout, fitStrengths } from "../../stats/strengths.ts";
import { costOf, type Dockyard, type Fleet, filledUp, randomFrom, randomTastes } from "./dockyard.ts";
import { type Costs, evenestList, type Fit, oneClassPairs, pricesOf, withinReach } from "./price-list.ts";

/** Each round buys its fleets at the costs that the rounds before suggest, since close fights tell most. */
const ROUNDS = 3;
/** Pairs of fleets in a round, for each root of `--battles`. */
const PAIRS = { forRoot: 0.5, forEachClass: 4, most: 80 };
/** A list is first tried on as many pairs as two rounds have. */
const TRIAL = { rounds: 2, looks: 3, mostPairs: 160 };
const BATTLES = { fewest: 100, most: 1000, share: 1 / 12 };
/** Budgets lie within this share of the given one. While costs are being fitted, two fleets' differ by up to the second. */
const SPREAD = { budgets: 0.4, rivals: 0.15 };
/** Ships come whole, so each buyer draws up this many fleets, of which the two nearest in points meet. */
const PURCHASES = 6;
const MOST_SHIPS = 100;
/** The fit is made again without each of so many shares of the fleets. */
const GROUPS = 10;
/** The strength of a fleet that spends the budget, as a first guess. A tenth more then has an edge of about 40 points. */
const USUAL_STRENGTH = 40;

type Pair = Bout["fleets"];

const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0);

function meanOf(values: readonly number[]): Ratio {
  const mean = new Ratio();
  for (const value of values) mean.add(value);
  return mean;
}

export class FairCosts {
  private readonly yard: Dockyard;
  private readonly pairs: number;
  private readonly battles: number;
  /** Pairs of fleets so far. Each has its own tastes and dice. */
  private drawn = 0;

  constructor(yard: Dockyard) {
    const { battles } = yard.study;
    this.yard = yard;
    const fewest = battles < BATTLES.fewest ? 1 : PAIRS.forEachClass;
    this.pairs = Math.max(
      fewest * yard.classes.length,
      Math.min(PAIRS.most, Math.ceil(PAIRS.forRoot * Math.sqrt(battles))),
    );
    this.battles = Math.min(battles, BATTLES.most, Math.max(BATTLES.fewest, Math.ceil(BATTLES.share * battles)));
    if (yard.classes.length > 1) yard.forecast.expect(2 * this.battles * this.pairs * (ROUNDS + 2 * TRIAL.rounds));
  }

  /** `matrix` has the edges between fleets of one class. */
  async find(matrix: Matrix): Promise<Pick<TournamentResult, "classes" | "fairCostMethod" | "suggestion">> {
    const { yard } = this;
    const { classes, costs, budget } = yard;
    const lead = (i: number): number =>
      matrix.reduce((sum, row, j) => sum + (matrix[i]?.[j] as number) - (row[i] as number), 0);
    const middling = [...classes.keys()].sort((a, b) => lead(a) - lead(b))[(classes.length - 1) >> 1] as number;
    const { fit, pairs } = await this.fit(middling);
    const { yardstick, fair, whole } = evenestList(fit, middling);
    const suggestion = pairs === 0 ? undefined : await this.tryOut(whole);
    yard.forecast.expect(0);
    const rows = classes.map((name, i): ClassCost => {
      const [cost, ships] = [costs[i] as number, yard.only(i)[i] as number];
      const suggestedCost = suggestion?.isSuggested ? whole[i] : cost;
      return { name, cost, ships, unspent: budget - ships * cost, fairCost: fair[i] as Interval, suggestedCost };
    });
    const fairCostMethod = `One class, ${classes[yardstick]}, keeps its cost. The others' are fitted to ${pairs} pairs of random mixed fleets, at budgets within ${100 * SPREAD.budgets}% of this one and from both seats, as if a fleet were worth the sum of its ships. The interval covers the dice and the choice of fleets, and not that assumption.`;
    return { classes: rows, fairCostMethod, ...(suggestion && { suggestion }) };
  }

  private async fit(middling: number): Promise<{ fit: Fit; pairs: number }> {
    const { yard } = this;
    const guess = yard.costs.map((cost) => (USUAL_STRENGTH * cost) / yard.budget);
    const bouts: Bout[] = [];
    let strengths = guess;
    for (let round = 0; round < ROUNDS && guess.length > 1; round++) {
      const prices = withinReach(pricesOf(strengths, yard.costs, middling), yard.costs);
      const fought = await Promise.all(
        this.freshPairs(this.pairs).map((number) => this.bout(number, prices, SPREAD.rivals)),
      );
      bouts.push(...fought.filter((bout) => bout !== undefined));
      strengths = fitStrengths(bouts, guess, strengths);
    }
    const groups = Math.min(GROUPS, bouts.length);
    const refits = Array.from({ length: groups }, (_, group) =>
      fitStrengths(
        bouts.filter((_, i) => i % groups !== group),
        guess,
        strengths,
      ),
    );
    return { fit: { yard, strengths, refits }, pairs: bouts.length };
  }

  /**
   * Both lists face the same buyers, budgets and dice, none of which the fit has seen. While it isn't sure which is the
   * fairer, it doubles the fleets. `change` is in the mean size of the edge.
   */
  private async compare(lists: [Costs, Costs]): Promise<{ edges: (readonly [number, number])[]; change: Interval }> {
    const confidence = bonferroni(this.yard.study.confidence, TRIAL.looks);
    const canDiffer = String(lists[0]) !== String(lists[1]) && this.battles >= BATTLES.fewest;
    const edges: (readonly [number, number])[] = [];
    for (let look = 1, total = 0; ; look++) {
      const more = total || TRIAL.rounds * this.pairs;
      const bouts = await Promise.all(
        this.freshPairs(more).map((number) => Promise.all(lists.map((list) => this.bout(number, list, 0)))),
      );
      total += more;
      edges.push(...bouts.flatMap(([old, fresh]) => (old && fresh ? [[old.edge, fresh.edge] as const] : [])));
      const change = meanOf(edges.map(([old, fresh]) => Math.abs(fresh) - Math.abs(old))).interval(confidence, -1, 1);
      const isSure = (change.high ?? 1) < 0 || (change.low ?? -1) > 0;
      if (isSure || !canDiffer || look === TRIAL.looks || 2 * total > TRIAL.mostPairs) return { edges, change };
    }
  }

  private async tryOut(tried: Costs): Promise<CostTrial> {
    const { classes, costs, study } = this.yard;
    const { edges, change } = await this.compare([costs, tried]);
    const sizeOf = (list: 0 | 1): Interval & { n: number } => {
      const sizes = edges.map((both) => Math.abs(both[list]));
      const [seen, least] = [sizes, sizes.map((size) => this.lessNoise(size))].map((all) =>
        meanOf(all).interval(study.confidence, 0, 1),
      );
      return { ...(seen as Interval), low: least?.low ?? null, n: sizes.length };
    };
    const imbalance = { before: sizeOf(0), after: sizeOf(1), change };
    const isSuggested = (imbalance.change.value ?? 0) < 0;
    const suggested = classes.map((name, i) => {
      // A class of the scenario's would hide a built-in one of the same name, unless it builds on it.
      const isOwn = child(study.source.layers.document, "classes", name) !== undefined;
      return [name, { ...(!isOwn && { class: name }), cost: (isSuggested ? tried : costs)[i] }];
    });
    return {
      costs: Object.fromEntries(classes.map((name, i) => [name, tried[i] as number])),
      imbalance,
      oneClassImbalance: { before: await this.oneClassImbalance(costs), after: await this.oneClassImbalance(tried) },
      isSuggested,
      classes: Object.fromEntries(suggested),
    };
  }

  /** These are all the pairs that there are, so the only doubt is the dice's. */
  private async oneClassImbalance(costs: Costs): Promise<Interval & { n: number }> {
    const edges = await Promise.all(oneClassPairs(this.yard, costs).map((pair, i) => this.edge(pair, this.drawn + i)));
    const sizes = edges.filter((edge) => edge !== undefined).map(Math.abs);
    const n = sizes.length;
    if (n === 0) return { ...UNKNOWN, n };
    const [value, least] = [sum(sizes) / n, sum(sizes.map((size) => this.lessNoise(size))) / n];
    const half = (zFor(this.yard.study.confidence) * this.noise) / Math.sqrt(n);
    return { value, low: Math.max(0, least - half), high: Math.min(1, value + half), n };
  }

  /** The most that the standard error of one pair's edge can be. */
  private get noise(): number {
    return Math.sqrt(1 / (2 * this.battles));
  }

  /** Noise makes an even pair look uneven. This takes it off again, for the low end of an interval. */
  private lessNoise(size: number): number {
    return size < 2 * this.noise ? Math.max(0, size - this.noise) : size;
  }

  private freshPairs(count: number): number[] {
    return Array.from({ length: count }, () => this.drawn++);
  }

  /** The numbered pair of random fleets, bought at these costs. Undefined if the game has no room for them. */
  private async bout(number: number, costs: Costs, rivalry: number): Promise<Bout | undefined> {
    const { budget, study } = this.yard;
    const random = randomFrom((study.searchSeed % 2 ** 31) + 7_368_787 * number);
    const around = (middle: number, spread: number): number => middle * (1 + spread * (2 * random() - 1));
    const points = around(budget, SPREAD.budgets);
    const buyers = [0, 1].map(() => ({ tastes: randomTastes(costs.length, random), purse: around(points, rivalry) }));
    const [ours, theirs] = buyers.map(({ tastes, purse }) => {
      const within = Math.max(Math.min(purse, MOST_SHIPS * Math.min(...costs)), ...costs);
      return Array.from({ length: PURCHASES }, () => filledUp(this.yard.only(0, 0), costs, within, tastes, random));
    }) as [Fleet[], Fleet[]];
    const lead = (buyers[0]?.purse as number) - (buyers[1]?.purse as number);
    // A fleet against its twin would be even at any prices.
    const gapOf = ([a, b]: Pair): number =>
      String(a) === String(b) ? Number.POSITIVE_INFINITY : Math.abs(costOf(a, costs) - costOf(b, costs) - lead);
    const [first, second] = ours
      .flatMap((a) => theirs.map((b): Pair => [a, b]))
      .reduce((best, pair) => (gapOf(pair) < gapOf(best) ? pair : best));
    const edge = await this.edge([first, second], number);
    return edge === undefined ? undefined : { fleets: [first, second], edge };
  }

  /** The first fleet's edge over both seats. */
  private async edge([first, second]: Pair, number: number): Promise<number | undefined> {
    const { yard, battles } = this;
    if (String(first) === String(second)) return 0;
    const seats = [[first, second] as const, [second, first] as const];
    const edges = await Promise.all(
      seats.map((pairing, seat) => {
        const from = (2 * number + seat) * battles;
        return yard.edge(pairing, seat, yard.study.searchSeed, [from, from + battles]);
      }),
    );
    return edges.includes(undefined) ? undefined : ((edges[0] as number) + (edges[1] as number)) / 2;
  }
}
