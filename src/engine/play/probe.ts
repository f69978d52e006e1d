// A probe is a trial that a search asks for. It is either a battle between two plans, which gives only the outcome, or a
// sample: one decision of such a battle, with its facts and what each legal answer would have led to.
import { below } from "../../dice/streams.ts";
import type { BattleLoop } from "../battle-loop.ts";
import { MIX_STEPS, seatedPolicy } from "../compile/mixes.ts";
import type { ProbePlaces } from "../compile/program.ts";
import type { ShipState, SideState } from "../state/entity.ts";
import * as memory from "../state/memory.ts";
import { scoreFor } from "./look-ahead.ts";
import { Header } from "./plan.ts";
import { Position } from "./position.ts";
import { RaceAt, SampleAt } from "./probe-rows.ts";

const { counts, factValues, plans, seats } = memory;

const word = (at: number): number => plans[at] as number;

/** Who on one side plays by its plan. The side itself does unless all its ships have other policies. */
interface Followers {
  side: SideState;
  isSideSeated: boolean;
  ships: ShipState[];
}

export class Probe {
  private readonly loop: BattleLoop;
  private readonly places: ProbePlaces;
  private readonly position: Position;
  private readonly followers: Followers[];
  /** The decision that is being sampled: how often it was met, and where the chosen meeting is. */
  private readonly found = { times: 0, battle: 0, turn: 0, step: 0 };

  constructor(loop: BattleLoop, places: ProbePlaces) {
    const { fleets, scenario } = loop.program.build;
    this.loop = loop;
    this.places = places;
    this.position = new Position(loop);
    this.followers = fleets.sides.map((side) => {
      const seated = seatedPolicy(scenario.sides[side.index as 0 | 1]);
      const isSeated = ({ policy }: { policy: number }): boolean => scenario.policies[policy]?.name === seated;
      return { side, isSideSeated: isSeated(side), ships: side.ships.filter(isSeated) };
    });
  }

  /** Leaves its row in `counts`. */
  run(trial: number): void {
    if (word(Header.decisions) === 0) this.race(trial);
    else this.sample(trial);
  }

  private race(trial: number): void {
    const { loop } = this;
    const { battle } = loop.game;
    const matches = word(Header.matches);
    let turns = 0;
    for (let number = 1; number <= battle.series; number++) {
      this.reset(word(Header.firstBattle) + Math.floor(trial / matches), number, trial % matches);
      loop.open();
      loop.playToEnd();
      loop.close();
      turns += battle.turn;
    }
    counts[this.places.rowAt + RaceAt.outcome] = battle.outcome;
    counts[this.places.rowAt + RaceAt.turns] = turns;
  }

  private reset(trial: number, number: number, match: number): void {
    this.loop.reset(trial, number);
    for (const { side, isSideSeated, ships } of this.followers) {
      const draw = below(side.streamsAt + this.places.mixStream, MIX_STEPS);
      let at = word(word(Header.matchesAt) + 2 * match + side.index);
      while (draw >= word(at)) at += 2;
      const plan = word(at + 1);
      if (isSideSeated) {
        seats[side.index] = plan;
        side.policy = word(plan);
      }
      for (const ship of ships) {
        seats[ship.index + 2] = plan;
        ship.policy = word(plan);
      }
    }
  }

  private sample(trial: number): void {
    const { position, found } = this;
    const { rowAt, rowSize, factsAt } = this.places;
    const battle = word(Header.firstBattle) + trial;
    for (let i = 0; i < rowSize; i++) counts[rowAt + i] = 0;
    this.chooseMeeting(battle, word(word(Header.decisionsAt) + (trial % word(Header.decisions))));
    counts[rowAt + SampleAt.times] = found.times;
    if (found.times === 0) return;

    this.playUpTo(battle);
    position.save(found.turn === 0);
    for (let i = 0; i < rowSize - factsAt; i++) factValues[i] = 0;
    position.returnTo(found.step);
    const answers = Math.min(position.legalCount, (factsAt - SampleAt.answers) >> 1);
    counts[rowAt + SampleAt.legal] = answers;
    for (let i = 0; i < rowSize - factsAt; i++) counts[rowAt + factsAt + i] = factValues[i] as number;
    for (let i = 0; i < answers && answers > 1; i++) {
      const answer = position.legal[i] as number;
      let total = 0;
      for (let dice = 0; dice < word(Header.rollouts); dice++)
        total += scoreFor(word(Header.side), position.rollOut(found.step, answer, dice));
      counts[rowAt + SampleAt.answers + 2 * i] = answer;
      counts[rowAt + SampleAt.answers + 2 * i + 1] = total;
    }
  }

  /** Fights the trial once, and picks one of the times that the side meets the decision, each as likely as another. */
  private chooseMeeting(trial: number, decision: number): void {
    const { loop, position, found } = this;
    const { trail } = position;
    const { battle } = loop.game;
    found.times = 0;
    for (let number = 1; number <= battle.series; number++) {
      this.reset(trial, number, 0);
      for (let isOpening = true; !battle.over; isOpening = false) {
        position.watch(isOpening);
        for (let step = 0; step < trail.length; step++) {
          const isWanted = trail.decisions[step] === decision && this.isPlanned(step);
          if (!isWanted || below(this.places.sampleStream, ++found.times) > 0) continue;
          found.battle = number;
          found.turn = battle.turn;
          found.step = step;
        }
      }
      loop.close();
    }
  }

  /** Whether that step was the sampled side's, and made by one who plays by its plan. */
  private isPlanned(step: number): boolean {
    const { trail } = this.position;
    const { side, ships } = this.followers[word(Header.side)] as Followers;
    return trail.sides[step] === side.index && trail.policies[step] === ships[0]?.policy;
  }

  /** Fights the trial again, as far as the start of the chosen turn. */
  private playUpTo(trial: number): void {
    const { loop, found } = this;
    for (let number = 1; number < found.battle; number++) {
      this.reset(trial, number, 0);
      loop.open();
      loop.playToEnd();
      loop.close();
    }
    this.reset(trial, found.battle, 0);
    if (found.turn > 0) loop.open();
    while (loop.game.battle.turn < found.turn - 1) loop.playTurn();
  }
}
