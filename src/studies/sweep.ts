import { LIMITS } from "../results/limits.ts";
import { InputError } from "../results/problems.ts";
import type { SweepResult } from "../results/results.ts";
import type { Data } from "../results/scenario.ts";
import { findWord, grouped } from "../results/spelling.ts";
import { fullPath } from "../scenario/paths.ts";
import { sweepFigures } from "./figures.ts";
import { measure } from "./measure.ts";
import { type Contender, jointCatalogue, requireName, type Study } from "./study.ts";
import { overrideFor, parseAxis } from "./vary.ts";

export interface SweepRequest {
  /** One or more, such as `Hawk.guns=Poor..Great`. Several make a grid. */
  vary: string | readonly string[];
  /** What to show beside who wins. By default, the scenario's own metrics. The result holds them all in any case. */
  metric?: string | readonly string[];
}

const POINTS_BETWEEN_PAUSES = 20;

/** `value`, but holding `model`'s own parts wherever they are equal, so that a thousand near copies take little room. */
function sharing<Value>(value: Value, model: unknown): Value {
  if (typeof value !== "object" || value === null || typeof model !== "object" || model === null) return value;
  const [own, other] = [value, model] as [Record<string, unknown>, Record<string, unknown>];
  const entries = Object.entries(own).map(([key, item]) => [key, sharing(item, other[key])] as const);
  const otherKeys = Object.keys(other);
  const isEqual =
    Array.isArray(value) === Array.isArray(model) &&
    entries.length === otherKeys.length &&
    entries.every(([key, item], i) => key === otherKeys[i] && Object.is(item, other[key]));
  if (isEqual) return model as Value;
  return (Array.isArray(value) ? entries.map(([, item]) => item) : Object.fromEntries(entries)) as Value;
}

/** A point's arm, without what it keeps to explain a fault. If there is one, the point is resolved again. */
function lighten(resolve: () => Contender, previous: Contender | undefined): Contender {
  const { explain: _, ...data } = resolve();
  return { ...sharing(data, previous), explain: (fault, replay) => resolve().explain(fault, replay) };
}

export async function sweepStudy(study: Study, { vary, metric = [] }: SweepRequest): Promise<SweepResult> {
  const axes = [vary ?? []].flat().map((text) => parseAxis(text, study.source));
  const paths = axes.map(({ path }) => path);
  const full = axes.map(({ path, text }) =>
    fullPath(study.source.layers.document, path, { file: `--vary ${text}` }).join("."),
  );
  const twice = full.find((path, i) => findWord(path, full.slice(0, i)));
  if (axes.length === 0) throw new InputError('Say what to vary, as in "--vary Hawk.guns=Poor..Great".');
  if (twice !== undefined) throw new InputError(`--vary names "${twice}" twice.`);
  if (axes.reduce((points, { values }) => points * values.length, 1) > LIMITS.sweepPoints) {
    throw new InputError(`A sweep is limited to ${grouped(LIMITS.sweepPoints)} points.`);
  }
  const sets = axes.reduce<Record<string, Data>[]>(
    (grid, { path, values }) => grid.flatMap((set) => values.map((value) => ({ ...set, [path]: value }))),
    [{}],
  );
  const arms: Contender[] = [];
  for (const set of sets) {
    const resolve = (): Contender => study.arm({ last: axes.map((axis) => overrideFor(axis, set[axis.path] as Data)) });
    arms.push(lighten(resolve, arms.at(-1)));
    if (arms.length % POINTS_BETWEEN_PAUSES === 0) await study.pause();
  }
  const known = jointCatalogue(arms).map(({ name }) => name);
  const shown = new Set([metric].flat().map((name) => requireName("metric", name, known)));
  const { header, ...counted } = await measure(
    study,
    arms.map((arm) => [arm]),
    [...axes.flatMap(({ text }) => ["--vary", text]), ...[...shown].flatMap((name) => ["--metric", name])],
    { outline: { kind: "sweep", paths, sets } },
  );
  return sweepFigures({ ...header, ...counted, scenario: study.base.scenario }, paths, sets);
}
