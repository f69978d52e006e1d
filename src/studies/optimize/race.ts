import type { Tally } from "../../results/tally.ts";
import { type Difference, differenceIn } from "../../stats/changes.ts";
import type { Contender, Study } from "../study.ts";

export const HEAT_SIZE = 30;
/** Each stage's entrants, and its battles as a multiple of the first stage's. */
const STAGES = [
  { entrants: HEAT_SIZE, length: 1 },
  { entrants: 7, length: 4 },
  { entrants: 2, length: 12 },
];
/** The battles of one race, as a multiple of the first stage's length. */
export const RACE_COST: number = STAGES.reduce((sum, { entrants, length }) => sum + (entrants + 1) * length, 0);
const STANDARD_ERRORS_TO_WIN = 2.5;

/** Races challengers against a champion on paired battles. Every stage has dice that no other has seen. */
export class Racetrack {
  private readonly study: Study;
  private readonly metric: string;
  private readonly unit: number;
  private nextTrial = 0;

  constructor(study: Study, side: string, unit: number) {
    this.study = study;
    this.metric = `edge.${side}`;
    this.unit = unit;
  }

  fight(arms: readonly Contender[], length: number): Promise<Tally> {
    const from = this.nextTrial;
    this.nextTrial += length * this.unit;
    return this.study.fightAll(arms, from, this.nextTrial, { seed: this.study.searchSeed });
  }

  /** What each challenger gains over the champion. */
  async gains(champion: Contender, challengers: readonly Contender[], length: number): Promise<Difference[]> {
    const tally = await this.fight([champion, ...challengers], length);
    return challengers.map((_, i) => differenceIn(tally, i + 1, this.metric) as Difference);
  }

  /** The challenger that beats the champion beyond doubt, if there is one. */
  async race<Entrant extends { arm: Contender }>(
    champion: Contender,
    challengers: readonly Entrant[],
  ): Promise<Entrant | undefined> {
    let field = challengers.map((entrant) => ({ entrant, value: 0, error: 1 }));
    for (const { entrants, length } of STAGES) {
      const runners = field.slice(0, entrants).map(({ entrant }) => entrant);
      if (runners.length === 0) return undefined;
      const gains = await this.gains(
        champion,
        runners.map(({ arm }) => arm),
        length,
      );
      field = runners
        .map((entrant, i) => ({ entrant, ...(gains[i] as Difference) }))
        .filter(({ value }) => value > 0)
        .sort((a, b) => b.value - a.value);
    }
    return field.find(({ value, error }) => value > STANDARD_ERRORS_TO_WIN * error)?.entrant;
  }
}
