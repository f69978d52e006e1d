import { streamsDigest } from "../../dice/streams.ts";
import { DRAW } from "../../results/tally.ts";
import type { BattleLoop } from "../battle-loop.ts";
import type { Log, Prospect } from "../log.ts";
import { MOST_ANSWERS, Position } from "./position.ts";

const FIRST_ROUND = 16;
/** An answer is dropped once it is this many standard errors behind the leader. */
const HOPELESS = 2;
/** The best of several noisy figures flatters, so another answer must beat the policy's by this many standard errors. */
const MARGIN = 0.5;

/** What a battle's outcome adds to a side's edge. */
export function scoreFor(side: number, outcome: number): number {
  return outcome === side ? 1 : outcome === DRAW ? 0 : -1;
}

/** What the rollouts of one answer have shown. */
class Candidate {
  answer = 0;
  isLive = false;
  total = 0;
  /** The score of its latest rollout. */
  latest = 0;
  /** The sum of squared differences from the leader's scores on the same dice. */
  spread = 0;
  /** A hash of how its rollouts ended, by which answers that come to the same thing are found. */
  endings = 0;
}

/** Plays the turns of a battle in which some policy looks ahead. */
export class LookAhead {
  private readonly loop: BattleLoop;
  private readonly position: Position;
  /** By the policy's number. */
  private readonly mostRollouts: Int32Array;
  /** The first is the policy's own answer. */
  private readonly candidates: Candidate[];

  constructor(loop: BattleLoop) {
    const { scenario, fleets } = loop.program.build;
    const room = Math.min(MOST_ANSWERS, 128 + fleets.ships.length + fleets.parts.length);
    this.loop = loop;
    this.position = new Position(loop);
    this.mostRollouts = Int32Array.from(scenario.policies, ({ lookAhead = 0 }) => lookAhead);
    this.candidates = Array.from({ length: room }, () => new Candidate());
  }

  /** Plays the next turn, or what comes before the first. */
  playTurn(isOpening: boolean): void {
    const { position } = this;
    const { trail } = position;
    const { battle } = this.loop.game;
    const { log } = battle;
    // A replay tells only what really happens.
    if (log !== null) battle.log = null;
    log?.startTrail();
    position.save(isOpening);
    for (let step = 0; step < trail.length; step++) {
      const rollouts = this.mostRollouts[trail.policies[step] as number] as number;
      if (rollouts === 0) continue;
      position.returnTo(step);
      if (position.legalCount < 2) continue;
      const answer = this.choose(step, rollouts);
      if (log !== null) this.explain(log, step, answer, rollouts);
      if (answer !== trail.answers[step]) position.force(step, answer);
    }
    if (log !== null) battle.log = log;
    position.resume();
  }

  /** Plays every live answer out on the same dice, in rounds that double, and drops those that fall behind. */
  private choose(step: number, mostRollouts: number): number {
    const { candidates, position } = this;
    const count = Math.min(position.legalCount, candidates.length);
    for (let i = 0; i < count; i++) enter(candidates[i] as Candidate, position.legal[i] as number);
    const own = candidates[0] as Candidate;
    let leader = own;
    for (let done = 0, live = count; done < mostRollouts && live > 1; ) {
      const upTo = Math.min(Math.max(2 * done, FIRST_ROUND), mostRollouts);
      for (; done < upTo; done++) this.rollOutAll(step, count, done, leader);
      leader = this.best(count);
      live = this.dropHopeless(count, leader);
    }
    return own.isLive && !isBehind(own, leader, MARGIN) ? own.answer : leader.answer;
  }

  private rollOutAll(step: number, count: number, dice: number, leader: Candidate): void {
    const { candidates, position } = this;
    const side = position.trail.sides[step] as number;
    const streams = this.loop.program.streamKeys.length;
    for (let i = 0; i < count; i++) {
      const candidate = candidates[i] as Candidate;
      if (!candidate.isLive) continue;
      candidate.latest = scoreFor(side, position.rollOut(step, candidate.answer, dice));
      candidate.total += candidate.latest;
      candidate.endings = (Math.imul(candidate.endings, 31) + streamsDigest(streams) + candidate.latest) | 0;
    }
    for (let i = 0; i < count; i++) {
      const candidate = candidates[i] as Candidate;
      const gap = candidate.latest - leader.latest;
      if (candidate.isLive) candidate.spread += gap * gap;
    }
  }

  /** Of equals, the earliest. */
  private best(count: number): Candidate {
    let best: Candidate | null = null;
    for (let i = 0; i < count; i++) {
      const candidate = this.candidates[i] as Candidate;
      if (candidate.isLive && (best === null || candidate.total > best.total)) best = candidate;
    }
    return best as Candidate;
  }

  /** Gives how many are left. */
  private dropHopeless(count: number, leader: Candidate): number {
    const { candidates } = this;
    let live = 0;
    for (let i = 0; i < count; i++) {
      const candidate = candidates[i] as Candidate;
      if (isBehind(candidate, leader, HOPELESS)) candidate.isLive = false;
      for (let earlier = 0; earlier < i && candidate.isLive; earlier++) {
        const other = candidates[earlier] as Candidate;
        if (other.isLive && other.endings === candidate.endings) candidate.isLive = false;
      }
      if (candidate.isLive) live++;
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
    const others = this.candidates.slice(1, position.legalCount);
    const rival = chosen === own ? others.reduce((a, b) => (isBetterRival(b, a) ? b : a)).answer : own;
    log.expectVerdict(step, { chosen: prospectOf(chosen), rival: prospectOf(rival), isChanged: chosen !== own });
  }
}

function enter(candidate: Candidate, answer: number): void {
  candidate.answer = answer;
  candidate.isLive = true;
  candidate.total = 0;
  candidate.spread = 0;
  candidate.endings = 0;
}

/** The 1 keeps a single lucky rollout from seeming certain. */
function isBehind(candidate: Candidate, leader: Candidate, errors: number): boolean {
  return leader.total - candidate.total > errors * Math.sqrt(candidate.spread + leader.spread + 1);
}

function isBetterRival(candidate: Candidate, other: Candidate): boolean {
  return candidate.isLive === other.isLive ? candidate.total > other.total : candidate.isLive;
}
