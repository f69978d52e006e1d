import { InputError } from "../results/problems.ts";
import type { ClassCost, Interval } from "../results/results.ts";
import { setPath } from "../scenario/source.ts";
import type { Matrix } from "../stats/equilibrium.ts";
import { estimateIn, UNKNOWN } from "../stats/estimates.ts";
import { requireWhole } from "./options.ts";
import type { Contender, Study } from "./study.ts";

type Fleet = [name: string, count: number];
type Edge = Record<keyof Interval, number>;

const DEFAULT_SHIPS_OF_DEAREST = 3;
const MOST_SHIPS = 100;
const SEARCH_SHARE = 10;
const FEWEST_BATTLES = 1000;

/** Fleets of one class each, and what each class would have to cost for them to be even. */
export class ClassFleets {
  readonly budget: number;
  private readonly study: Study;
  private readonly costs: Map<string, number>;

  constructor(study: Study, names: readonly string[], budget: number | undefined) {
    requireWhole("--budget", budget, 1, 1e9);
    this.study = study;
    this.costs = new Map(
      names.map((name) => [name, this.match([name, 1], [name, 1]).scenario.sides[0].ships[0]?.cost ?? 0]),
    );
    this.budget = budget ?? DEFAULT_SHIPS_OF_DEAREST * Math.max(...this.costs.values());
    for (const [name, cost] of this.costs) {
      if (cost === 0) throw new InputError(`The class "${name}" needs a "cost" above 0.`);
      if (cost > this.budget)
        throw new InputError(`A budget of ${this.budget} buys no "${name}", which costs ${cost}.`);
    }
  }

  atBudget(first: string, second: string): Contender {
    return this.match(this.bought(first), this.bought(second));
  }

  async fairCosts(matrix: Matrix): Promise<{ classes: ClassCost[]; fairCostMethod: string }> {
    const names = [...this.costs.keys()];
    const strength = (i: number): number =>
      matrix.reduce((sum, row, j) => sum + (matrix[i]?.[j] as number) - (row[i] as number), 0);
    const middle = [...names.keys()].sort((a, b) => strength(a) - strength(b))[(names.length - 1) >> 1] as number;
    const yardstick = this.bought(names[middle] as string);
    const spent = yardstick[1] * (this.costs.get(yardstick[0]) as number);
    const classes = await Promise.all(
      [...this.costs].map(async ([name, cost]): Promise<ClassCost> => {
        const [, ships] = this.bought(name);
        const fairCost =
          name === yardstick[0] ? { value: cost, low: cost, high: cost } : await this.fairCost(name, yardstick, spent);
        return { name, cost, ships, unspent: this.budget - ships * cost, fairCost };
      }),
    );
    const fairCostMethod = `The middling class, ${yardstick[0]}, keeps its cost. Each other class's fleet is grown or shrunk until it is even with ${yardstick[1]} of those, over both seats, reading between whole ships along a straight line. Its fair cost is ${spent} points divided by that many ships. The interval covers the dice, and not that straight line.`;
    return { classes, fairCostMethod };
  }

  private bought(name: string): Fleet {
    return [name, Math.floor(this.budget / (this.costs.get(name) as number))];
  }

  private match(...fleets: [Fleet, Fleet]): Contender {
    const last = this.study.base.scenario.sides.map(({ name: side }, i) => {
      const [name, count] = fleets[i] as Fleet;
      return setPath(`sides.${side}.ships`, { [`${side} ship`]: { class: name, count } }, "--classes");
    });
    // The scenario's own metrics may name ships that are no longer there.
    return this.study.arm({ last: [...last, setPath("metrics", {}, "--classes")] });
  }

  /** A fleet's edge over the yardstick, averaged over both seats. Undefined if the game has no room for it. */
  private async edge(fleet: Fleet, yardstick: Fleet): Promise<Edge | undefined> {
    const { study } = this;
    if (fleet[1] === 0) return { value: -1, low: -1, high: -1 };
    let seats: Contender[];
    try {
      seats = [this.match(fleet, yardstick), this.match(yardstick, fleet)];
    } catch (error) {
      if (error instanceof InputError) return undefined;
      throw error;
    }
    const battles = Math.max(Math.min(study.battles, FEWEST_BATTLES), Math.ceil(study.battles / SEARCH_SHARE));
    const edges = await Promise.all(
      seats.map(async (arm, seat) => {
        const name = `edge.${arm.scenario.sides[seat]?.name}`;
        return estimateIn(await study.fightAll([arm], 0, battles), 0, { name, kind: "quantity" }, study.confidence);
      }),
    );
    const mean = (end: keyof Interval, unknown: number): number =>
      edges.reduce((sum, edge) => sum + (edge[end] ?? unknown), 0) / 2;
    return { value: mean("value", 0), low: mean("low", -1), high: mean("high", 1) };
  }

  private async fairCost(name: string, yardstick: Fleet, spent: number): Promise<Interval> {
    let [few, many] = [0, this.bought(name)[1]];
    let weak = (await this.edge([name, few], yardstick)) as Edge;
    let strong = await this.edge([name, many], yardstick);
    while (strong !== undefined && strong.value <= 0 && many < MOST_SHIPS) {
      [few, weak, many] = [many, strong, Math.min(Math.ceil(1.5 * many), MOST_SHIPS)];
      strong = await this.edge([name, many], yardstick);
    }
    if (strong === undefined || strong.value <= 0) return UNKNOWN;
    while (many - few > 1) {
      const count = (few + many) >> 1;
      const edge = (await this.edge([name, count], yardstick)) as Edge;
      if (edge.value <= 0) [few, weak] = [count, edge];
      else [many, strong] = [count, edge];
    }
    const slope = strong.value - weak.value;
    const even = few - weak.value / slope;
    const doubt = Math.max(weak.high - weak.value, strong.high - strong.value) / slope;
    return { value: spent / even, low: spent / (even + doubt), high: even > doubt ? spent / (even - doubt) : null };
  }
}
