// Turns fitted strengths into costs. Only their ratios are fitted, so any one class can keep its cost as the yardstick.
import type { Interval } from "../../results/results.ts";
import { tFor } from "../../stats/critical.ts";
import { UNKNOWN } from "../../stats/estimates.ts";
import { type Bout, expectedEdge } from "../../stats/strengths.ts";
import type { Dockyard } from "./dockyard.ts";

/** A fair cost that is further than this factor from the present one is not trusted. */
const FURTHEST = 8;
/** How far a suggested cost may be from the fitted one, to spare a fleet of one class the loss of a ship. */
const MOST_NUDGED = 0.04;
const NUDGES = 4;
/** Another class than the middling one is the yardstick only if fleets of one class are this much more even. */
const WORTHWHILE = 0.03;

export type Costs = readonly number[];

export interface Fit {
  yard: Dockyard;
  strengths: readonly number[];
  /** The strengths as they are without each share of the fleets in turn, which gives their error (the jackknife). */
  refits: readonly (readonly number[])[];
}

export interface PriceList {
  yardstick: number;
  fair: Interval[];
  whole: number[];
}

export function pricesOf(strengths: readonly number[], costs: Costs, yardstick: number): number[] {
  return strengths.map((strength) => (costs[yardstick] as number) * (strength / (strengths[yardstick] as number)));
}

export function withinReach(prices: Costs, costs: Costs): number[] {
  return costs.map((cost, i) => Math.min(FURTHEST * cost, Math.max(cost / FURTHEST, prices[i] as number)));
}

/** Each class against each other, with as many ships as the budget buys at these costs. */
export function oneClassPairs(yard: Dockyard, costs: Costs): Bout["fleets"][] {
  const fleets = costs
    .map((cost, i) => yard.only(i, Math.floor(yard.budget / cost)))
    .filter((fleet) => fleet.some(Boolean));
  return fleets.flatMap((first, i) => fleets.slice(0, i).map((second) => [first, second] as const));
}

/** The mean size of the edges that the fit expects between those. A class that can't be afforded is as bad as can be. */
function unevenness({ yard, strengths }: Fit, costs: Costs): number {
  if (costs.some((cost) => cost > yard.budget)) return 1;
  const pairs = oneClassPairs(yard, costs);
  return pairs.reduce((sum, pair) => sum + Math.abs(expectedEdge(pair, strengths)) / pairs.length, 0);
}

/** Its whole costs are those, of the ones that the fit can't tell from its own, that make fleets of one class most even. */
function listFor(fit: Fit, yardstick: number): PriceList {
  const { costs, study } = fit.yard;
  const prices = pricesOf(fit.strengths, costs, yardstick);
  const trusted = withinReach(prices, costs);
  const refits = fit.refits.map((refit) => pricesOf(refit, costs, yardstick));
  const groups = refits.length;
  const fair = prices.map((value, i): Interval => {
    if (i === yardstick) return { value, low: value, high: value };
    if (groups < 2 || trusted[i] !== value) return UNKNOWN;
    const squares = refits.reduce((sum, refit) => sum + ((refit[i] as number) - value) ** 2, 0);
    const half = tFor(study.confidence, groups - 1) * Math.sqrt((squares * (groups - 1)) / groups);
    return { value, low: Math.max(0, value - half), high: value + half };
  });
  const rounded = (price: number): number => Math.max(1, Math.round(price));
  let whole = trusted.map(rounded);
  for (const [i, { value, high }] of fair.entries()) {
    if (value === null || high === null) continue;
    const step = Math.min(MOST_NUDGED * value, high - value) / NUDGES;
    for (let nudges = 1; nudges <= NUDGES; nudges++) {
      for (const tried of [-1, 1].map((sign) => whole.with(i, rounded(value + sign * nudges * step))))
        if (unevenness(fit, tried) < unevenness(fit, whole)) whole = tried;
    }
  }
  return { yardstick, fair, whole };
}

/** A small rise in price can lose a fleet a whole ship. So the yardstick is the class that does least of that harm. */
export function evenestList(fit: Fit, middling: number): PriceList {
  const usual = listFor(fit, middling);
  const others = [...fit.strengths.keys()].map((yardstick) => listFor(fit, yardstick));
  const best = others
    .filter(({ fair }) => fair.every(({ value }) => value !== null))
    .reduce((a, b) => (unevenness(fit, b.whole) < unevenness(fit, a.whole) ? b : a), usual);
  return unevenness(fit, best.whole) < unevenness(fit, usual.whole) - WORTHWHILE ? best : usual;
}
