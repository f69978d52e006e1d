import { compile, compileAs } from "../../expr/compile.ts";
import { parseExpression } from "../../expr/parse.ts";
import type { Code, Scope } from "../../expr/scope.ts";
import { ExpressionError } from "../../expr/syntax.ts";
import { INTEGER, YES_NO } from "../../expr/types.ts";
import type { OwnMetric } from "../../results/scenario.ts";
import { findWord } from "../../results/spelling.ts";
import { DRAW, type MetricInfo } from "../../results/tally.ts";
import type { Build } from "../compile/build.ts";
import { MetricNames } from "../compile/metric-names.ts";
import type { Scopes } from "../compile/scopes.ts";
import { isAdded } from "../contract/own-vocabulary.ts";
import type { Metric } from "../contract/rule-set.ts";
import { wordSetOf } from "../contract/shapes.ts";
import { DEPARTURES, Ending, Fate, LOSSES } from "../contract/spec.ts";
import type { PartState, ShipState, SideState } from "../state/entity.ts";
import { ABSENT } from "../state/memory.ts";
import { Column, type Layout } from "./layout.ts";

/** A metric is a column of `counts`, read as it is or through a map from the column's values. */
export interface MetricColumn {
  info: MetricInfo;
  column: number;
  map: readonly number[] | undefined;
}

type Labels = Omit<MetricInfo, "name" | "kind">;
type Owner = { code: string; suffix: string; labels: Labels; side?: SideState };

const FATES = wordSetOf(Fate).words;
const ENDINGS = wordSetOf(Ending).words;
const LOST = FATES.map((fate) => Number(LOSSES.some((loss) => loss === fate)));
const isLost = (fate: string): string => LOSSES.map((loss) => `${fate} === ${Fate[loss]}`).join(" || ");
const oneHot = (size: number, hot: number): number[] => Array.from({ length: size }, (_, i) => Number(i === hot));

/** How an expression reads a metric. One that doesn't apply reads as 0. */
function codeOf({ info, column, map }: MetricColumn): Code {
  const stored = `counts[${column}]`;
  const cases = map?.map((value, raw) => (value === 0 || value === ABSENT ? "" : `${stored} === ${raw} ? ${value} : `));
  const code = cases ? `(${cases.join("")}0)` : `(${stored} === ${ABSENT} ? 0 : ${stored})`;
  return info.kind === "rate" ? { code: `(${code} === 1)`, type: YES_NO } : { code, type: INTEGER };
}

/** A scenario's catalogue of metrics, and the generated function that reads them at a battle's end. */
export class MetricReader {
  readonly list: MetricColumn[] = [];
  readonly read: () => void;
  /** Where the outcomes of a series' battles start. */
  readonly seriesAt: number;
  private readonly readable = new MetricNames();
  private readonly statements: string[] = [];
  private readonly build: Build;
  private readonly layout: Layout;
  private readonly scopes: Scopes;

  constructor(build: Build, layout: Layout, scopes: Scopes) {
    this.build = build;
    this.layout = layout;
    this.scopes = scopes;
    const { series } = build.scenario;
    this.seriesAt = layout.claim(series);
    this.addOutcomes("", Column.outcome);
    this.addEndings();
    for (let k = 0; series > 1 && k < series; k++) this.addOutcomes(`series.${k + 1}.`, this.seriesAt + k);
    for (const ship of build.fleets.ships) this.readShip(ship);
    for (const side of build.fleets.sides) this.addSide(side);
    for (const ship of build.fleets.ships) this.addShip(ship);
    this.addRuleSetMetrics();
    this.addPlay();
    this.addScores();
    for (const metric of build.scenario.metrics) this.addOwn(metric);
    this.read = build.link([], this.statements.join("\n"));
  }

  /** The scope of a battle's end, with the metrics so far. */
  scope(): Scope {
    for (const metric of this.list.slice(this.readable.size)) this.readable.add(metric.info.name, () => codeOf(metric));
    return this.scopes.atEnd(this.readable);
  }

  private add(
    name: string,
    kind: MetricInfo["kind"],
    column: number,
    labels: Labels = {},
    map?: readonly number[],
  ): void {
    this.list.push({ info: { name, kind, ...labels }, column, map });
  }

  private store(column: number, code: string): number {
    this.statements.push(`counts[${column}] = ${code};`);
    return column;
  }

  private addOutcomes(prefix: string, column: number): void {
    const { sides } = this.build.fleets;
    for (const { name, index } of sides)
      this.add(`${prefix}win.${name}`, "rate", column, { side: name }, oneHot(3, index));
    this.add(`${prefix}draw`, "rate", column, {}, oneHot(3, DRAW));
    if (prefix !== "") return;
    for (const { name, index } of sides)
      this.add(`edge.${name}`, "quantity", column, { side: name }, index === 0 ? [1, -1, 0] : [-1, 1, 0]);
  }

  private addEndings(): void {
    this.store(Column.outcome, "battle.outcome");
    this.store(Column.ending, "battle.ending");
    for (const ending of [...DEPARTURES, "turnLimit", "declared", ...(this.build.scenario.victory ? ["points"] : [])]) {
      this.add(`ending.${ending}`, "rate", Column.ending, {}, oneHot(ENDINGS.length, ENDINGS.indexOf(ending)));
    }
    this.add("turns", "quantity", this.store(Column.turns, "battle.turn"));
  }

  private readShip({ index, countsAt }: ShipState): void {
    const { ship, tracks } = this.layout;
    this.store(countsAt + ship.fate, `battle.ships[${index}].fate`);
    this.store(
      countsAt + ship.total,
      tracks.map((_, track) => `counts[${countsAt + ship.taken + track}]`).join(" + ") || "0",
    );
  }

  private addDamage(name: string, at: number, labels: Labels): void {
    const { ship, tracks } = this.layout;
    this.add(`damageTaken.${name}`, "quantity", at + ship.total, labels);
    for (const [i, track] of tracks.entries())
      this.add(`damageTaken.${name}.${track}`, "quantity", at + ship.taken + i, labels);
    this.add(`damageDealt.${name}`, "quantity", at + ship.dealt, labels);
  }

  private addSide({ name, ships, countsAt }: SideState): void {
    const { fate } = this.layout.ship;
    // A side of one ship reads that ship's columns.
    const only = ships.length === 1 ? ships[0] : undefined;
    if (only === undefined) {
      const sum = (term: (at: number) => string): string => ships.map((ship) => term(ship.countsAt)).join(" + ");
      for (let offset = 0; offset < fate; offset++)
        this.store(
          countsAt + offset,
          sum((at) => `counts[${at + offset}]`),
        );
      this.store(
        countsAt + fate,
        sum((at) => `(${isLost(`counts[${at + fate}]`)} ? 1 : 0)`),
      );
    }
    const at = only?.countsAt ?? countsAt;
    this.add(`shipsLost.${name}`, "quantity", at + fate, { side: name }, only && LOST);
    this.addDamage(name, at, { side: name });
  }

  private addShip({ name, side, countsAt }: ShipState): void {
    const labels = { side: side.name, ship: name };
    for (const [i, fate] of FATES.entries()) {
      if (i === Fate.waiting && !this.build.hasArrivals) continue;
      this.add(`fate.${name}.${fate}`, "rate", countsAt + this.layout.ship.fate, labels, oneHot(FATES.length, i));
    }
    this.addDamage(name, countsAt, labels);
  }

  private addPlay(): void {
    const { layout, build } = this;
    for (const [i, { name, enabled, parts }] of build.scenario.houseRules.entries()) {
      // A rule that only sets paths takes effect once in every battle.
      if (enabled && parts.length === 0) this.store(layout.firedAt + i, "1");
      this.add(`fired.${name}`, "quantity", enabled ? layout.firedAt + i : Column.zero);
    }
    for (const side of build.fleets.sides) {
      for (const [decision, { at, words, notOffered }] of layout.choices) {
        for (const [option, word] of words.entries()) {
          if (!layout.isInPlay(decision) || notOffered.includes(option)) continue;
          const column = layout.isPossible(side.index, decision, option) ? side.countsAt + at + option : Column.zero;
          this.add(`chosen.${side.name}.${decision}.${word}`, "quantity", column, { side: side.name });
        }
      }
    }
  }

  private addScores(): void {
    const { build, layout } = this;
    const { sides, victory } = build.scenario;
    const hasCosts = sides.some(({ ships }) => ships.some(({ cost }) => cost !== null));
    for (const { name, index, ships } of build.fleets.sides) {
      if (victory !== undefined && !this.isOwn(`points.${name}`))
        this.add(`points.${name}`, "quantity", layout.pointsAt + index, { side: name });
      if (!hasCosts || this.isOwn(`costLost.${name}`)) continue;
      const [only] = ships.length === 1 ? ships : [];
      const fateAt = ({ countsAt }: ShipState): number => countsAt + layout.ship.fate;
      const costs = ships.map(
        (ship) => `(${isLost(`counts[${fateAt(ship)}]`)} ? battle.ships[${ship.index}].cost : 0)`,
      );
      const column = only
        ? fateAt(only)
        : this.store(layout.claim(1), `Math.min(${costs.join(" + ")}, ${2 ** 31 - 1})`);
      this.add(`costLost.${name}`, "quantity", column, { side: name }, only && LOST.map((lost) => lost * only.cost));
    }
  }

  /** Whether the scenario, or its game, has a metric of this name, which a newer one then gives way to. */
  private isOwn(name: string): boolean {
    const names = [
      ...this.build.scenario.metrics.map((metric) => metric.name),
      ...this.list.map(({ info }) => info.name),
    ];
    return findWord(name, names) !== undefined;
  }

  private ownersOf(kind: string): Owner[] {
    const { sides, ships } = this.build.fleets;
    const aboard = (ship: ShipState): Labels => ({ side: ship.side.name, ship: ship.name });
    if (kind === "battle") return [{ code: "", suffix: "", labels: {} }];
    if (kind === "side")
      return sides.map((side) => ({
        code: `battle.sides[${side.index}]`,
        suffix: `.${side.name}`,
        labels: { side: side.name },
        side,
      }));
    if (kind === "ship")
      return ships.map((ship) => ({
        code: `battle.ships[${ship.index}]`,
        suffix: `.${ship.name}`,
        labels: aboard(ship),
        side: ship.side,
      }));
    return ships.flatMap((ship) =>
      (ship[kind] as PartState[])
        .filter(({ isNamed }) => isNamed)
        .map((part) => ({
          code: `battle.ships[${ship.index}].${kind}[${part.index}]`,
          suffix: `.${part.name}`,
          labels: aboard(ship),
        })),
    );
  }

  private addRuleSetMetrics(): void {
    for (const [kind, metrics] of Object.entries(this.build.game.code.metrics ?? {})) {
      for (const [name, metric] of Object.entries(metrics ?? {})) {
        for (const owner of this.ownersOf(kind)) {
          const isHidden = isAdded(this.build.game.spec, name) && this.isOwn(name + owner.suffix);
          if (!isHidden) this.addDeclared(name + owner.suffix, metric, owner);
        }
      }
    }
  }

  private addDeclared(name: string, metric: Metric<unknown[]>, { code, labels: where, side }: Owner): void {
    const labels: Labels = { ...where, source: "ruleset" };
    const checked = this.build.hoist(
      ["value"],
      `if (value === undefined) return ${ABSENT};
      if (+value !== (value | 0)) throw new TypeError("A metric must be a whole number, not " + value);
      return value | 0;`,
    );
    const column = this.store(this.layout.claim(1), `${checked}(${this.build.procedure(metric.read)}(${code}))`);
    if (metric.kind !== "category") {
      this.add(name, metric.kind, column, labels);
      return;
    }
    const { words, first } = wordSetOf(metric.of);
    const unlessAbsent = (value: string): string => `counts[${column}] === ${ABSENT} ? ${ABSENT} : ${value}`;
    if (first !== 0) this.store(column, unlessAbsent(`counts[${column}] - (${first})`));
    for (const [i, word] of words.entries())
      this.add(`${name}.${word}`, "rate", column, labels, oneHot(words.length, i));
    if (!metric.winRates || side === undefined) return;
    const joint = this.store(
      this.layout.claim(1),
      unlessAbsent(`2 * counts[${column}] + (battle.outcome === ${side.index} ? 1 : 0)`),
    );
    for (const [i, word] of words.entries()) {
      this.add(
        `winWith.${name}.${word}`,
        "rate",
        joint,
        labels,
        words.flatMap((_, other) => (other === i ? [0, 1] : [ABSENT, ABSENT])),
      );
    }
  }

  private addOwn(metric: OwnMetric): void {
    const { build } = this;
    build.subject = `metric "${metric.name}"`;
    const scope = this.scope();
    if (this.readable.has(metric.name))
      build.complain(metric, "name", `There is already a metric called "${metric.name}".`);
    const given =
      metric.given === undefined
        ? "true"
        : build.at(metric, "given", () => compileAs(parseExpression(metric.given as string), scope, YES_NO));
    build.at(metric, "of", () => {
      const { code, type } = compile(parseExpression(metric.of), scope);
      if (type.kind === "word")
        throw new ExpressionError('A metric is a number, or yes or no. Compare this word with "==".', 0);
      const column = this.store(
        this.layout.claim(1),
        `${given ?? true} ? whole(+${code}, ${build.site()}) : ${ABSENT}`,
      );
      this.add(metric.name, type.kind === "yesNo" ? "rate" : "quantity", column, { source: "scenario" });
    });
  }
}

export function metricValue({ map }: MetricColumn, stored: number): number {
  return map === undefined || stored === ABSENT ? stored : (map[stored] as number);
}
