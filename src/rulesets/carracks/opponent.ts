// What one enemy offers to a ship that is about to `engage`, and threatens it with. The weights were fitted by playing
// them against other policies, and then rounded.
import { missing } from "../common/missing.ts";
import { whole } from "../common/whole.ts";
import { turned } from "../geometry/compass.ts";
import { isGettingAway } from "./flight.ts";
import { distance, hullsAt, neighboursAt, OFF_TABLE, terrainAt } from "./grid.ts";
import { isHeld } from "./hazards.ts";
import { SQUARE } from "./helm.ts";
import { diceWith, supportFor } from "./melee-dice.ts";
import { harmOfArchery, harmOfContact, harmOfMelee, strengthOf } from "./odds.ts";
import { along, lengthOf, stepOf } from "./offsets.ts";
import { Rig } from "./rig.ts";
import { rangeOf } from "./shooting.ts";
import { type Ship, vocabulary } from "./vocabulary.ts";
import { Arcs } from "./words.ts";

const { battle, rules } = vocabulary;

/** The score for harm that equals the moving ship's own strength. */
const SHIP = 50 * SQUARE;

// How much each kind of harm counts.
const SHOOTING = 1.9;
const BEING_SHOT = 1.5;
/** A ship in flight leaves by itself, so no hit from it is worth taking. */
const BEING_SHOT_BY_A_FUGITIVE = 4;
const ATTACKING = 0.25;
const BEING_ATTACKED = 2.5;
const BEING_ATTACKED_NEXT_TURN = 0.3;
/** A lone enemy that attacks has no CP left for a reserve. */
const TEMPTING_A_LONE_SHIP = 2;

// What an enemy that has yet to move is likely to do.
const COMES_INTO_RANGE = 0.1;
const RAMS = 0.04;

/** A friend that could still come into range is taken to draw this many arrows for each one at the ship. */
const DRAWN_BY_A_FOLLOWER = 0.5;
/** Arrows that would be shot at a friend anyway cost the side little more. */
const ALREADY_DRAWN = 0.04;
const USUAL_RESERVE = 2;
/** The eighths of a circle from a ship's heading to its flanks and rear. */
const OPEN_SIDES = [2, 3, 4, 5, 6];

const friendsRig = new Rig();

function forArcs(isFlanking: boolean, isFlanked: boolean): number {
  return (isFlanking ? rules.flankBonus : 0) - (isFlanked ? rules.flankedPenalty : 0);
}

export class Opponent extends Rig {
  /** The score for having it in range, which is to be taken off. */
  shotAt = 0;
  /** Set by `weighMelee`: the score to take off for attacking it, and the score for being attacked by it. */
  attack = 0;
  defence = 0;
  /** The scores for being in its range, for being one move from that, and for showing it a flank. */
  private shotBy = 0;
  private exposed = 0;
  private rammed = 0;
  private index = 0;
  private range = 0;
  /** The moving ship's. */
  private strength = 1;

  sizeUp(ship: Ship, enemy: Ship): void {
    this.readRig(enemy);
    this.index = enemy.index;
    this.range = rangeOf(enemy);
    this.strength = strengthOf(ship);
    const mayCome = ship.side.hasInitiative && !isHeld(enemy) && !enemy.fleeing;
    const weight = isGettingAway(enemy) ? BEING_SHOT_BY_A_FUGITIVE : BEING_SHOT;
    const arrows = weight * harmOfArchery(enemy, ship) * this.shareOfArrows(ship, enemy);
    this.shotAt = this.scoreOf(SHOOTING * harmOfArchery(ship, enemy));
    this.shotBy = this.scoreOf(arrows);
    this.exposed = mayCome ? this.scoreOf(COMES_INTO_RANGE * arrows) : 0;
    this.rammed = 0;
    if (!mayCome || enemy.side.command < rules.moveCost + rules.attackCost || ship.arcs === Arcs.allRound) return;
    const dice = diceWith(enemy, rules.contactBonus + rules.flankBonus);
    this.rammed = this.scoreOf(RAMS * (harmOfContact(ship) + harmOfMelee(enemy, dice, ship, 1)));
  }

  private scoreOf(harm: number): number {
    return whole((SHIP * harm) / this.strength);
  }

  /** The share of this enemy's arrows that the ship brings on its side. */
  private shareOfArrows(ship: Ship, enemy: Ship): number {
    let followers = 0;
    for (const friend of ship.side.ships) {
      if (friend === ship || !friend.fighting || friend.fleeing) continue;
      const short = distance(friend, enemy) - this.range;
      if (short <= 0) return ALREADY_DRAWN;
      if (friend.orderedInTurn === battle.turn || isHeld(friend)) continue;
      friendsRig.readRig(friend);
      if (short <= friendsRig.speedToward(enemy.square - friend.square)) followers++;
    }
    return 1 / (1 + DRAWN_BY_A_FOLLOWER * followers);
  }

  scoreArrows(square: number): number {
    const offset = square - this.start;
    const short = lengthOf(offset) - this.range;
    if (short <= 0) return this.shotBy;
    return short <= this.speedToward(offset) ? this.exposed : 0;
  }

  /** For a square that is not next to the enemy, which may run into the ship's flank or rear there. */
  scoreOpenFlank(ship: Ship, square: number, heading: number): number {
    if (this.rammed === 0 || lengthOf(square - this.start) > 1 + this.speed) return 0;
    for (const side of OPEN_SIDES) {
      const beside = square + stepOf(turned(heading, side));
      if (terrainAt(beside) === OFF_TABLE || (hullsAt(beside) > 0 && beside !== ship.square)) continue;
      if (lengthOf(beside - this.start) <= this.speedToward(beside - this.start)) return this.rammed;
    }
    return 0;
  }

  /** For a square next to the enemy, where the ship would have `command` to spend. */
  weighMelee(ship: Ship, square: number, heading: number, command: number): void {
    const enemy = battle.ships[this.index] ?? missing();
    this.attack = 0;
    this.defence = 0;
    if (enemy.fixed) return;
    const isFlanking = enemy.arcs !== Arcs.allRound && along(enemy.facing, square - enemy.square) <= 0;
    const isFlanked = ship.arcs !== Arcs.allRound && along(heading, enemy.square - square) <= 0;
    const canPay = command >= rules.attackCost;
    const hasContact = distance(ship, enemy) > 1;
    const forContact = hasContact && canPay ? rules.contactBonus : 0;
    const dice = diceWith(
      ship,
      forContact + supportFor(ship, enemy) * rules.supportBonus + forArcs(isFlanking, isFlanked),
    );
    const support = Math.min(neighboursAt(enemy.side, square) - 1, rules.maxSupport);
    const enemyDice = diceWith(enemy, support * rules.supportBonus + forArcs(isFlanked, isFlanking));
    const rammed = hasContact && isFlanking ? harmOfContact(enemy) : 0;
    // An enemy that has yet to move is taken to spend half of its CP on that.
    const enemyCommand = ship.side.hasInitiative ? Math.ceil(enemy.side.command / 2) : enemy.side.command;

    // With no CP for it now, the attack must wait for the next turn, when the enemy has CP again.
    const done = canPay ? rammed + harmOfMelee(ship, dice, enemy, enemyCommand) : harmOfMelee(ship, dice, enemy, 1);
    const taken = harmOfMelee(enemy, enemyDice, ship, Math.min(command - rules.attackCost, USUAL_RESERVE));
    this.attack = this.scoreOf(ATTACKING * Math.max(done - taken, 0));
    if (enemy.fleeing) return;

    const inReturn = rammed + harmOfMelee(ship, dice, enemy, enemyCommand - rules.attackCost);
    const loss = harmOfMelee(enemy, enemyDice, ship, Math.min(command, USUAL_RESERVE)) - inReturn;
    const canBeAttacked = enemy.side.command >= rules.attackCost;
    if (loss > 0) this.defence = this.scoreOf(loss * (canBeAttacked ? BEING_ATTACKED : BEING_ATTACKED_NEXT_TURN));
    else if (canBeAttacked && enemy.side.fighting === 1) this.defence = this.scoreOf(loss * TEMPTING_A_LONE_SHIP);
  }
}
