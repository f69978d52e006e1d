import { streamsDigest } from "../../dice/streams.ts";
import { DRAW } from "../../results/tally.ts";
import type { BattleLoop } from "../battle-loop.ts";
import type { Log, Prospect } from "../log.ts";
import { MOST_ANSWERS, Position } from "./position.ts";

const FIRST_ROUND = 16;
/** An answer is dropped once it is this many standard errors behind the leader. */
const HOPELESS = 2;

/** What a battle's outcome adds to a side's edge. */
export function scoreFor(side: number, outcome: number): number {
  return outcome === side ? 1 : outcome === DRAW ? 0 : -1;
}

/** What the rollouts of one answer have shown. */
class Tryout {
  answer = 0;
  isLive = false;
  total = 0;
  /** The score of its latest rollout. */
  latest = 0;
  /** The sum of squared differences from the leader's scores on the same dice. */
  spread = 0;
  /** A hash of how its rollouts ended, by which answers that come to the same thing are found. */
  readonly endings = new Int32Array(1);
}

/** Plays the turns of a battle in which some policy looks ahead. */
export class LookAhead {
  readonly position: Position;
  private readonly loop: BattleLoop;
  /** By the policy's number. */
  private readonly mostRollouts: Int32Array;
  /** The first is the policy's own answer. */
  private readonly tryouts: Tryout[];

  constructor(loop: BattleLoop) {
    const { scenario, fleets } = loop.program.build;
    const room = Math.min(MOST_ANSWERS, 128 + fleets.ships.length + fleets.parts.length);
    this.loop = loop;
    this.position = new Position(loop);
    this.mostRollouts = Int32Array.from(scenario.policies, ({ lookAhead = 0 }) => lookAhead);
    this.tryouts = Array.from({ length: room }, () => new Tryout());
  }

  /** Plays the next turn, or what comes before the first. */
  playTurn(isOpening: boolean): void {
    const { position } = this;
    const { trail } = position;
    const { battle } = this.loop.game;
    const log = battle.log as Log | null;
    // A replay tells only what really happens.
    if (log !== null) battle.log = null;
    log?.startTrail();
    position.save(isOpening);
    for (let step = 0; step < trail.length; step++) this.reconsider(step, log);
    if (log !== null) battle.log = log;
    position.resume();
  }

  /** If the policy that made a step of the trail looks ahead, this gives the step the answer that it finds best. */
  reconsider(step: number, log: Log | null): void {
    const { position } = this;
    const { trail } = position;
    const rollouts = this.mostRollouts[trail.policies[step] as number] as number;
    if (rollouts === 0) return;
    position.returnTo(step);
    if (position.legalCount < 2) return;
    const answer = this.choose(step, rollouts);
    if (log !== null) this.explain(log, step, answer, rollouts);
    if (answer !== trail.answers[step]) position.force(step, answer);
  }

  /** Plays every live answer out on the same dice, in rounds that double, and drops those that fall behind. */
  private choose(step: number, mostRollouts: number): number {
    const { tryouts, position } = this;
    const count = Math.min(position.legalCount, tryouts.length);
    for (let i = 0; i < count; i++) enter(tryouts[i] as Tryout, position.legal[i] as number);
    let leader = tryouts[0] as Tryout;
    for (let done = 0, live = count; done < mostRollouts && live > 1; ) {
      const upTo = Math.min(Math.max(2 * done, FIRST_ROUND), mostRollouts);
      for (; done < upTo; done++) this.rollOutAll(step, count, done, leader);
      leader = this.best(count);
      live = this.dropHopeless(count, leader);
    }
    return leader.answer;
  }

  private rollOutAll(step: number, count: number, dice: number, leader: Tryout): void {
    const { tryouts, position } = this;
    const side = position.trail.sides[step] as number;
    const streams = this.loop.program.streamKeys.length;
    for (let i = 0; i < count; i++) {
      const tryout = tryouts[i] as Tryout;
      if (!tryout.isLive) continue;
      tryout.latest = scoreFor(side, position.rollOut(step, tryout.answer, dice));
      tryout.total += tryout.latest;
      tryout.endings[0] = Math.imul(tryout.endings[0] as number, 31) + streamsDigest(streams) + tryout.latest;
    }
    for (let i = 0; i < count; i++) {
      const tryout = tryouts[i] as Tryout;
      const gap = tryout.latest - leader.latest;
      if (tryout.isLive) tryout.spread += gap * gap;
    }
  }

  /** Of equals, the earliest, so the policy's own answer stands unless another does better. */
  private best(count: number): Tryout {
    let best: Tryout | null = null;
    for (let i = 0; i < count; i++) {
      const tryout = this.tryouts[i] as Tryout;
      if (tryout.isLive && (best === null || tryout.total > best.total)) best = tryout;
    }
    return best as Tryout;
  }

  /** Gives how many are left. */
  private dropHopeless(count: number, leader: Tryout): number {
    const { tryouts } = this;
    let live = 0;
    for (let i = 0; i < count; i++) {
      const tryout = tryouts[i] as Tryout;
      if (isHopeless(tryout, leader)) tryout.isLive = false;
      for (let earlier = 0; earlier < i && tryout.isLive; earlier++) {
        const other = tryouts[earlier] as Tryout;
        if (other.isLive && other.endings[0] === tryout.endings[0]) tryout.isLive = false;
      }
      if (tryout.isLive) live++;
    }
    return live;
  }

  /** Tells the log how the chosen answer fares beside its chief rival, over all the rollouts that either could have had. */
  private explain(log: Log, step: number, chosen: number, rollouts: number): void {
    const { position } = this;
    const side = position.trail.sides[step] as number;
    const prospectOf = (answer: number): Prospect => {
      const outcomes = Array.from({ length: rollouts }, (_, dice) => position.rollOut(step, answer, dice));
      const shareOf = (outcome: number): number => outcomes.filter((one) => one === outcome).length / rollouts;
      return { answer, wins: shareOf(side), draws: shareOf(DRAW) };
    };
    const own = position.trail.answers[step] as number;
    const others = this.tryouts.slice(1, position.legalCount);
    const rival = chosen === own ? others.reduce((a, b) => (isBetterRival(b, a) ? b : a)).answer : own;
    log.expectVerdict(step, { chosen: prospectOf(chosen), rival: prospectOf(rival), isChanged: chosen !== own });
  }
}

function enter(tryout: Tryout, answer: number): void {
  tryout.answer = answer;
  tryout.isLive = true;
  tryout.total = 0;
  tryout.spread = 0;
  tryout.endings[0] = 0;
}

/** The 1 keeps a single lucky rollout from seeming certain. */
function isHopeless(tryout: Tryout, leader: Tryout): boolean {
  return leader.total - tryout.total > HOPELESS * Math.sqrt(tryout.spread + leader.spread + 1);
}

function isBetterRival(tryout: Tryout, other: Tryout): boolean {
  return tryout.isLive === other.isLive ? tryout.total > other.total : tryout.isLive;
}
