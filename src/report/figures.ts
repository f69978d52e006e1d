// Numbers in words, to no more digits than their intervals support.
import type { Estimate, Interval } from "../results/results.ts";
import type { MetricInfo } from "../results/tally.ts";
import type { Figure } from "./page.ts";

const MOST_DECIMALS = 10;
/** Below this many, a rate's interval is too lopsided for a ± sign. */
const FEWEST_FOR_PLUS_MINUS = 30;
/** So is a mean's, if one end is over this many times as far off as the other. */
const MOST_LOPSIDED = 1.5;

/** The decimal place of a number's first significant digit. */
function decimalsOf(size: number): number {
  return size > 0 ? Math.min(MOST_DECIMALS, Math.max(0, -Number(size.toExponential(0).split("e")[1]))) : 0;
}

export function fixed(value: number, decimals: number, signed = false): string {
  const digits = Math.abs(value).toFixed(decimals);
  return Number(digits) === 0 ? digits : `${value < 0 ? "−" : signed ? "+" : ""}${digits}`;
}

function roundedUp(bound: number): string {
  const decimals = decimalsOf(bound);
  return fixed(Math.ceil(bound * 10 ** decimals) / 10 ** decimals, decimals);
}

/** A value and its half-width, both scaled and rounded to the half-width's first digit. */
export function digits({ value, low, high }: Interval, scale = 1, signed = false): { value: string; half: string } {
  if (value === null) return { value: "n/a", half: "" };
  if (low === null || high === null) return { value: fixed(value * scale, 0, signed), half: "" };
  const half = Math.max(high - value, value - low) * scale;
  return {
    value: fixed(value * scale, decimalsOf(half), signed),
    half: half === 0 ? "" : fixed(half, decimalsOf(half)),
  };
}

function figure({ value, low, high }: Interval, text: string): Figure {
  return { value, low, high, text };
}

export function plain(interval: Interval | undefined, scale = 1, unit = "", signed = false): Figure {
  if (interval === undefined) return { value: null, low: null, high: null, text: "n/a" };
  const { value, half } = digits(interval, scale, signed);
  return figure(interval, `${value}${interval.value === null ? "" : unit}${half && ` ±${half}`}`);
}

/** A count of 0 is an upper bound, never "0%". */
export function rate(estimate: Estimate | undefined): Figure {
  if (estimate?.value === undefined || estimate.value === null) return plain(undefined);
  const { count = 0, n, value } = estimate;
  const [low, high] = [100 * (estimate.low as number), 100 * (estimate.high as number)];
  if (count === 0) return figure(estimate, `< ${roundedUp(high)}%`);
  if (count === n) return figure(estimate, `> ${fixed(100 - Number(roundedUp(100 - low)), decimalsOf(100 - low))}%`);
  if (Math.min(count, n - count) >= FEWEST_FOR_PLUS_MINUS) return plain(estimate, 100, "%");
  const decimals = Math.max(decimalsOf((high - low) / 2), decimalsOf(100 * Math.min(value, 1 - value)));
  return figure(estimate, `${fixed(100 * value, decimals)}% (${fixed(low, decimals)} to ${fixed(high, decimals)})`);
}

/** A mean, or a change in one. Its ends are written out if one is much further off than the other. */
export function mean(interval: Interval | undefined, signed = false, scale = 1, unit = ""): Figure {
  const { value = null, low = null, high = null } = interval ?? {};
  if (value === null || low === null || high === null) return plain(interval, scale, unit, signed);
  const [down, up] = [value - low, high - value];
  if (Math.max(down, up) <= MOST_LOPSIDED * Math.min(down, up) || Math.min(down, up) === 0)
    return plain(interval, scale, unit, signed);
  const decimals = decimalsOf(scale * Math.min(down, up));
  const [centre, from, to] = [value, low, high].map((number) => fixed(scale * number, decimals, signed));
  return figure({ value, low, high }, `${centre}${unit} (${from} to ${to})`);
}

/** A fraction that is no plain count of battles, as a percentage. */
export function share(interval: Interval): Figure {
  const { value, high } = interval;
  return value === 0 && high !== null
    ? figure(interval, `< ${roundedUp(100 * high)}%`)
    : mean(interval, false, 100, "%");
}

/** A quantity that never varied has a bound if its scale is known. Otherwise the figure says only what was seen. */
export function quantity(estimate: Estimate | undefined): Figure {
  if (estimate === undefined || estimate.n < 2 || estimate.min === undefined || estimate.min !== estimate.max)
    return mean(estimate);
  if (estimate.high === null) return figure(estimate, `${fixed(estimate.min as number, 0)} each time`);
  return estimate.min === 0 ? figure(estimate, `< ${roundedUp(estimate.high)}`) : plain(estimate);
}

/** A difference of rates, or an edge, in points. */
export function points(interval: Interval | undefined): Figure {
  return plain(interval, 100, "", true);
}

export function isInPoints({ kind, name, source }: Pick<MetricInfo, "kind" | "name" | "source">): boolean {
  return kind === "rate" || (name.startsWith("edge.") && source === undefined);
}

export function metricFigure(info: MetricInfo, estimate: Estimate | undefined): Figure {
  return info.kind === "rate" ? rate(estimate) : isInPoints(info) ? points(estimate) : quantity(estimate);
}

/** "53.3% of battles (±0.1)", for a sentence. */
export function shareOfBattles(estimate: Estimate | undefined): string {
  const [, share, error] = /^(.*%) ?\(?(.*?)\)?$/.exec(rate(estimate).text) ?? [];
  return `${share?.replace("<", "under").replace(">", "over") ?? "n/a"} of battles${error ? ` (${error})` : ""}`;
}

/** The largest change, either way, that an interval leaves open. */
export function largestOpen({ low, high }: Interval, scale: number): string | undefined {
  return low === null || high === null ? undefined : roundedUp(scale * Math.max(-low, high));
}

export function percentText(fraction: number): string {
  return `${Number((100 * fraction).toPrecision(10))}%`.replace("-", "−");
}
