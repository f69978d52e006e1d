// How `engage` judges a square: by the harm that the ship can do from it, less the harm that it can expect there.
import { missing } from "../common/missing.ts";
import { whole } from "../common/whole.ts";
import { spareCommand } from "./attack.ts";
import { isGettingAway } from "./flight.ts";
import { distance, enemiesAlongside, stepsToNearestEdge, terrainAt } from "./grid.ts";
import { SQUARE } from "./helm.ts";
import { Navigator, TURN, wayOnFrom } from "./navigator.ts";
import { archeryOdds } from "./odds.ts";
import { along, lengthOf, widthOf } from "./offsets.ts";
import { Opponent } from "./opponent.ts";
import { turnsAfloat } from "./risk.ts";
import { rangeOf } from "./shooting.ts";
import { type Ship, vocabulary } from "./vocabulary.ts";

const { battle, rules } = vocabulary;

/** Keeps a good square's score above 0. */
const BASE = 2000 * SQUARE;
/** Ships that are this near can be alongside after one move. */
const STRIKING_DISTANCE = 3;

// For each square, up to `STRIKING_DISTANCE`.
const TO_LEEWARD = 20;
/** A ship that flees from the middle of the table has longer in which to shoot back. */
const SEA_ROOM = 8;

/** For each square. */
const AHEAD_OF_THE_FLEET = 25;
const TURNED_AWAY = 15;
const TURNED_AWAY_UNHURT = 40;

// The price of a move's CP: always; for each CP that melees will lack; and when the enemy may be about to attack.
const LEAST_PRICE = 2;
const WANTED_IN_MELEE = 35;
const WANTED_FOR_DEFENCE = 140;

/** After waiting for this many turns, a ship looks for a way round, this many squares ahead. */
const TURNS_BEFORE_DETOUR = 3;
const HORIZON = 5;
/** After this many, it no longer trusts its target to sink or leave. */
const TURNS_BEFORE_CHASE = 7;

const opponents: Opponent[] = [];

export function prepareOpponents(): void {
  while (opponents.length < battle.ships.length) opponents.push(new Opponent());
}

export class Tactician extends Navigator {
  protected override caution = 2;
  private index = 0;
  private bowRange = 0;
  /** The target's square, and the distance from it at which the ship can fight it. */
  private mark = 0;
  private range = 0;
  private isChasing = true;
  private waited = 0;
  /** How many of `opponents` are near enough to matter. */
  private near = 0;
  /** The CP that it could spend on a melee if it stayed, and the score for spending some on a move. */
  private command = 0;
  private price = 0;
  /** How far its friends will be from the target, on average, in tenths of a square. */
  private fleetGap = 0;

  takeHelm(ship: Ship, target: Ship): void {
    this.lookRound(ship);
    this.index = ship.index;
    this.bowRange = ship.archers > 0 ? rangeOf(ship) : 0;
    this.mark = target.square;
    this.range = archeryOdds(ship, target) > 0 ? this.bowRange : 1;
    this.waited = ship.waited;
    const willGo = isGettingAway(target) || turnsAfloat(target) < turnsAfloat(ship);
    this.isChasing = !willGo || ship.waited >= TURNS_BEFORE_CHASE;
    const spare = spareCommand(ship.side);
    this.command = spare + (enemiesAlongside(ship) > 0 ? rules.attackCost : 0);
    this.price = priceOfMove(ship, spare);
    this.fleetGap = this.gapOfFriends(ship, target);
    if (ship.waited >= TURNS_BEFORE_DETOUR) this.survey(ship, HORIZON, SQUARE);
    this.near = 0;
    for (const enemy of ship.enemies) {
      const reach = this.speed + Math.max(this.bowRange, rangeOf(enemy) + rules.sailSpeed, STRIKING_DISTANCE);
      if (enemy.fighting && distance(ship, enemy) <= reach) (opponents[this.near++] ?? missing()).sizeUp(ship, enemy);
    }
  }

  private gapOfFriends(ship: Ship, target: Ship): number {
    let gaps = 0;
    let friends = 0;
    for (const friend of ship.side.ships) {
      if (friend === ship || !friend.fighting || friend.fleeing || friend.stuck || friend.fixed) continue;
      const toCome = friend.orderedInTurn === battle.turn ? 0 : this.speedToward(target.square - friend.square);
      gaps += distance(friend, target) - toCome;
      friends++;
    }
    return friends === 0 ? 0 : Math.round((SQUARE * gaps) / friends);
  }

  protected scoreStoppingShort(square: number): number {
    return this.scoreShortfall(square, SQUARE * this.waited);
  }

  private scoreShortfall(square: number, perSquare: number): number {
    const offset = this.mark - square;
    const short = lengthOf(offset) - this.range;
    return short <= 0 ? 0 : short * perSquare + widthOf(offset);
  }

  scoreStaying(ship: Ship): number {
    return this.score(this.start, terrainAt(this.start), ship.facing, this.command);
  }

  scoreEnd(_target: Ship, square: number, terrain: number, heading: number): number {
    const effort = this.price + this.scoreSwerving(square, heading);
    return effort + this.score(square, terrain, heading, this.command - rules.moveCost);
  }

  private score(square: number, terrain: number, heading: number, command: number): number {
    const ship = battle.ships[this.index] ?? missing();
    const approach = this.isChasing ? this.scoreApproach(ship, square, heading) : 0;
    const fight = this.scoreFight(ship, square, heading, command);
    return Math.max(BASE + this.hazardOfStopping(square, terrain) + approach + fight, 0);
  }

  /** A ship shoots at one enemy and attacks one, but any number may do so to it. */
  private scoreFight(ship: Ship, square: number, heading: number, command: number): number {
    let harm = 0;
    let shot = 0;
    let attack = 0;
    let openFlank = 0;
    for (let i = 0; i < this.near; i++) {
      const opponent = opponents[i] ?? missing();
      const apart = lengthOf(opponent.start - square);
      if (apart <= this.bowRange) shot = Math.max(shot, opponent.shotAt);
      harm += opponent.scoreArrows(square);
      if (apart > 1) {
        openFlank = Math.max(openFlank, opponent.scoreOpenFlank(ship, square, heading));
        continue;
      }
      opponent.weighMelee(ship, square, heading, command);
      attack = Math.max(attack, opponent.attack);
      harm += opponent.defence;
    }
    return harm + openFlank - shot - attack;
  }

  /** The longer a ship has waited, the more it minds being out of the fight, and the less it minds being first in. */
  private scoreApproach(ship: Ship, square: number, heading: number): number {
    const offset = this.mark - square;
    const apart = lengthOf(offset);
    const way = this.waited >= TURNS_BEFORE_DETOUR ? wayOnFrom(square) : this.scoreShortfall(square, TURN);
    const lead = Math.max(this.fleetGap - SQUARE * Math.max(apart, this.range), 0) / SQUARE;
    let score = (way * (2 + this.waited)) / 4 + (AHEAD_OF_THE_FLEET * lead) / (1 + this.waited);
    score += TO_LEEWARD * Math.max(Math.min(along(battle.wind, offset), STRIKING_DISTANCE), 0 - STRIKING_DISTANCE);
    if (way === 0) score -= SEA_ROOM * Math.min(stepsToNearestEdge(square), STRIKING_DISTANCE);
    else score += this.waited * this.waited;
    if (along(heading, offset) <= 0) {
      const isRunning = ship.crew >= ship.start.crew && apart <= STRIKING_DISTANCE + this.speed;
      score += isRunning ? TURNED_AWAY_UNHURT : TURNED_AWAY;
    }
    return whole(score);
  }
}

const isWithinStrike = (ship: Ship): boolean => ship.fighting && ship.gap <= STRIKING_DISTANCE;

/** A move is dear when its CP could have saved a ship's crew. `spare` is what the side's open attacks leave. */
function priceOfMove({ side }: Ship, spare: number): number {
  const lacking = battle.touching === 0 ? 0 : Math.max(Math.min(2 * battle.touching + 2 - spare, rules.maxReserve), 0);
  const mayBeAttacked = side.hasInitiative && side.enemy.command >= rules.moveCost + rules.attackCost;
  const isNeeded = mayBeAttacked && spare <= rules.maxReserve && side.ships.some(isWithinStrike);
  return LEAST_PRICE + WANTED_IN_MELEE * lacking + (isNeeded ? WANTED_FOR_DEFENCE : 0);
}
