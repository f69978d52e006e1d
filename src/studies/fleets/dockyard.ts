// Buys fleets for points, and puts them into a scenario.
import type { BoughtFleet } from "../../results/fleets.ts";
import { InputError } from "../../results/problems.ts";
import type { Scenario } from "../../results/scenario.ts";
import type { ArmTally } from "../../results/tally.ts";
import { setPath } from "../../scenario/source.ts";
import { Forecast } from "../forecast.ts";
import { requireWhole } from "../options.ts";
import type { Contender, Study } from "../study.ts";

/** How many ships of each class, in the order of the dockyard's classes. */
export type Fleet = readonly number[];
/** By side. A side with none keeps the ships that the scenario gives it. */
export type Pairing = readonly [Fleet | undefined, Fleet | undefined];
type Trials = readonly [from: number, to: number];

const DEFAULT_SHIPS_OF_DEAREST = 3;
const MODULUS = 2 ** 31 - 1;

export function costOf(fleet: Fleet, costs: readonly number[]): number {
  return fleet.reduce((sum, count, i) => sum + count * (costs[i] as number), 0);
}

/** Fractions between 0 and 1 that depend only on the seed (Park and Miller's generator). */
export function randomFrom(seed: number): () => number {
  let state = (seed % (MODULUS - 1)) + 1;
  const next = (): number => {
    state = (state * 48271) % MODULUS;
    return state / MODULUS;
  };
  // The first few follow the seed too closely.
  for (let i = 0; i < 3; i++) next();
  return next;
}

/** How much a random buyer likes each class. Most have favourites, so that fleets differ. */
export function randomTastes(classes: number, random: () => number): number[] {
  return Array.from({ length: classes }, () => random() * random());
}

/** Adds ships by chance, each class as likely as its taste says, until no more can be afforded. */
export function filledUp(
  start: Fleet,
  costs: readonly number[],
  budget: number,
  tastes: readonly number[],
  random: () => number,
): Fleet {
  const fleet = [...start];
  for (let left = budget - costOf(start, costs); ; ) {
    const weights = costs.map((cost, i) => (cost <= left ? (tastes[i] as number) / cost : 0));
    let draw = random() * weights.reduce((sum, weight) => sum + weight, 0);
    const bought = weights.findIndex((weight) => {
      draw -= weight;
      return draw < 0;
    });
    if (bought < 0) return fleet;
    (fleet[bought] as number)++;
    left -= costs[bought] as number;
  }
}

export class Dockyard {
  readonly study: Study;
  readonly classes: readonly string[];
  readonly costs: readonly number[];
  /** For each class, the sides when each has one such ship. */
  readonly specimens: readonly Scenario["sides"][];
  readonly budget: number;
  readonly forecast: Forecast;
  private readonly fought = new Map<string, Promise<unknown>>();
  /** Arms are made one at a time, so that the workers are fighting meanwhile and an interruption gets through. */
  private queue: Promise<unknown> = Promise.resolve();

  constructor(study: Study, classes: readonly string[], budget: number | undefined) {
    requireWhole("--budget", budget, 1, 1e9);
    this.study = study;
    this.classes = classes;
    this.forecast = new Forecast(study.workshop);
    this.specimens = classes.map((_, i) => this.arm([this.only(i, 1), this.only(i, 1)]).scenario.sides);
    this.costs = this.specimens.map(([{ ships }]) => ships[0]?.cost ?? 0);
    this.budget = budget ?? DEFAULT_SHIPS_OF_DEAREST * Math.max(...this.costs);
    for (const [i, cost] of this.costs.entries()) {
      if (cost === 0) throw new InputError(`The class "${classes[i]}" needs a "cost" above 0.`);
      if (cost > this.budget)
        throw new InputError(`A budget of ${this.budget} buys no "${classes[i]}", which costs ${cost}.`);
    }
  }

  /** A fleet of one class. By default, as many as the budget buys. */
  only(kind: number, count: number = Math.floor(this.budget / (this.costs[kind] as number))): Fleet {
    return this.classes.map((_, i) => (i === kind ? count : 0));
  }

  described(fleet: Fleet): BoughtFleet {
    const ships = this.classes.flatMap((name, i) => (fleet[i] === 0 ? [] : [[name, fleet[i]]]));
    return { ships: Object.fromEntries(ships), cost: costOf(fleet, this.costs) };
  }

  arm(pairing: Pairing): Contender {
    const last = this.study.base.scenario.sides.flatMap(({ name: side }, seat) => {
      const fleet = pairing[seat];
      if (fleet === undefined) return [];
      const groups = this.classes.flatMap((name, i) => (fleet[i] === 0 ? [] : [{ class: name, count: fleet[i] }]));
      const ships = groups.map((group, i) => [`${side} ship${i === 0 ? "" : ` ${i + 1}`}`, group]);
      return [setPath(`sides.${side}.ships`, Object.fromEntries(ships), "--classes")];
    });
    // The scenario's own metrics may name ships that are no longer there.
    return this.study.arm({ last: [...last, setPath("metrics", {}, "--classes")] });
  }

  /** Fights a range of trials, unless it has already. Undefined if the game has no room for these fleets. */
  fight(pairing: Pairing, seed: number, [from, to]: Trials): Promise<ArmTally | undefined> {
    const fight = async (arm: Contender): Promise<ArmTally | undefined> =>
      (await this.study.fightAll([arm], from, to, { seed })).arms[0];
    return this.once(["tally", pairing, seed, from, to], pairing, to - from, fight);
  }

  /** One seat's edge in those trials. A search tries hundreds of fleets, so it keeps no more of each. */
  async edge(pairing: Pairing, seat: number, seed: number, [from, to]: Trials): Promise<number | undefined> {
    const { study } = this;
    const asked = ["edges", pairing, seed, from, to];
    const fight = async (arm: Contender): Promise<number[]> => {
      const { arms } = await study.fightAll([arm], from, to, { seed, runner: study.workshop.runner });
      const { histograms, trials } = arms[0] as ArmTally;
      return study.base.scenario.sides.map(
        ({ name }) =>
          (histograms[`edge.${name}`] ?? []).reduce((sum, [score, times]) => sum + score * times, 0) / trials,
      );
    };
    return (await this.once(asked, pairing, to - from, (arm) => study.step(asked, () => fight(arm), to - from)))?.[
      seat
    ];
  }

  /** Makes a pairing's arm and fights it, the first time that this is `asked`. */
  private once<Value>(
    asked: unknown,
    pairing: Pairing,
    battles: number,
    fight: (arm: Contender) => Promise<Value>,
  ): Promise<Value | undefined> {
    const key = JSON.stringify(asked);
    if (!this.fought.has(key)) {
      const made = this.queue.then(async () => {
        await this.study.pause();
        return this.armIfRoom(pairing);
      });
      this.queue = made;
      const answer = made.then((arm) => {
        this.forecast.spend(battles);
        return arm && fight(arm);
      });
      this.fought.set(key, answer);
    }
    return this.fought.get(key) as Promise<Value | undefined>;
  }

  private armIfRoom(pairing: Pairing): Contender | undefined {
    try {
      return this.arm(pairing);
    } catch (error) {
      if (error instanceof InputError) return undefined;
      throw error;
    }
  }
}
