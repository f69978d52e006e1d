import { Fate, wordFor } from "../../ruleset.ts";
import { missing } from "../common/missing.ts";
import { inWords } from "../common/telling.ts";
import { Arc, forward, isBroadside } from "../geometry/plane.ts";
import { arcTo, inchesBetween, mayAnyLieIn } from "../geometry/ships.ts";
import { isMasked, isRaking } from "./arcs.ts";
import { checkCritical } from "./critical.ts";
import { lose, loseHull } from "./damage.ts";
import { describeResult } from "./narration.ts";
import { bandBetween, rangeModifier, reaches } from "./range.ts";
import { type Ship, vocabulary } from "./vocabulary.ts";
import { Aim, Arcs, Band, Result, Track } from "./words.ts";

const { battle, rules } = vocabulary;
const { fireRoll } = vocabulary.rolls;
const { canFire, fireScore, rakeBonus, halved, rHits, hullHits } = vocabulary.values;
const { attacked, hit } = vocabulary.events;
const { target: pickTarget, fire, aim } = vocabulary.decisions;

const NO_SHIPS: readonly Ship[] = [];

/** L4: whether a broadside that the ship has not yet used bears on the target, and has a clear shot. */
export function canBringToBear(ship: Ship, target: Ship): boolean {
  const arc = arcTo(ship, target);
  const isLaid = (isBroadside(arc) && arc !== ship.spentArc) || ship.arcs === Arcs.allRound;
  return isLaid && reaches(ship, target) && !isMasked(ship, target);
}

/** A ship that has fired to one side seldom has an enemy on the other. */
function mayBear(ship: Ship): boolean {
  if (!isBroadside(ship.spentArc) || ship.arcs === Arcs.allRound) return true;
  return mayAnyLieIn(ship.spentArc === Arc.port ? Arc.starboard : Arc.port, ship, ship.enemies);
}

/** L3: each broadside may fire once, in the order that the ship picks its targets. */
export function fireBroadsides(ship: Ship): void {
  // No broadside bears on the bow, so this leaves both free.
  ship.spentArc = Arc.bow;
  const broadsides = ship.arcs === Arcs.allRound ? 1 : Math.min(2, ship.enemies.length);
  for (let used = 0; used < broadsides && ship.fighting && !battle.isOver(); used++) {
    const target = pickTarget.pick(ship, mayBear(ship) ? ship.enemies : NO_SHIPS, true);
    if (target === null) return;
    ship.spentArc = arcTo(ship, target);
    offerShot(ship, target);
  }
}

/** L5: what the broadside rating adds to a shot. */
export function weightOfFire(ship: Ship): number {
  return Math.ceil(ship.broadside / rules.ratingDivisor);
}

/** L6: whether a small ship's damage to a large one is halved, before house rules. */
export function isHalved(ship: Ship, target: Ship): boolean {
  return ship.rate >= rules.smallRate && target.rate <= rules.largeRate;
}

/** The least 2d6 that hits with the shot in hand, or 13 if none does. */
export function lowestHit(): number {
  let natural = 2;
  while (natural <= 12 && rules.fireTable.at(natural + battle.shotModifier) === Result.miss) natural++;
  return natural;
}

/** L5, L6: the ship fires if it can and its policy wants to. */
function offerShot(ship: Ship, target: Ship): void {
  const range = rangeModifier(ship, bandBetween(ship, target));
  const firstBroadside = ship.shots === 0 ? rules.firstBroadside : 0;
  const raking = isRaking(ship, target);
  const broadside = weightOfFire(ship);
  // Until house rules have had their say, a policy that asks for `lowestHit` gets it by the base game.
  battle.shotModifier = broadside + range + ship.quality + firstBroadside + (raking ? rules.rakeBonus : 0);
  ship.silenced = !canFire.of(ship, target, ship.broadside > 0);
  if (ship.silenced) return;
  if (!fire.decide(ship, target)) {
    battle.log?.say(`${ship.name} holds its fire.`, ship);
    return;
  }
  const aimedAt = aim.decide(ship, target);
  battle.log?.attack(describeShot(ship, target, aimedAt), ship, target);
  ship.side.broadsides++;
  if (raking) ship.side.rakes++;
  const rake = raking ? rakeBonus.of(ship, target, rules.rakeBonus) : 0;
  battle.shotModifier = fireScore.of(ship, target, { broadside, range, quality: ship.quality, firstBroadside, rake });
  shoot(ship, target, aimedAt);
  ship.shots++;
}

function shoot(ship: Ship, target: Ship, aimedAt: number): void {
  const total = fireRoll.roll(ship, target, battle.shotModifier);
  const result = rules.fireTable.at(total);
  const isDoubleSix = fireRoll.double && fireRoll.natural === 12;
  battle.shotModifier = total - fireRoll.natural;
  battle.result = result;
  battle.log?.adds(describeResult(result, fireRoll.natural, total));
  attacked.fire(ship, target, aimedAt);
  if (!target.fighting || battle.over) return;
  const isHit = result !== Result.miss;
  const damage = isHit ? land(ship, target, result, aimedAt) : 0;
  if (rules.criticals && target.fighting) checkCritical(ship, target, isHit && isDoubleSix);
  if (isHit && target.fighting) hit.fire(ship, target, damage, aimedAt);
}

/** L5, L6: each r takes a point of what was aimed at, or of Hull once that is gone. Halving comes first. */
function land(ship: Ship, target: Ship, result: number, aimedAt: number): number {
  const listed = rules.resultDamage[result] ?? missing();
  let r = rHits.of(ship, target, listed.r, aimedAt);
  let hull = hullHits.of(ship, target, listed.hull, aimedAt);
  if (halved.of(ship, target, isHalved(ship, target))) {
    r = Math.floor(r / 2);
    hull = Math.floor(hull / 2);
    battle.log?.say("Such light guns do only half damage to so large a ship.", ship);
  }
  const absorbed = lose(target, aimedAt === Aim.hull ? Track.broadside : Track.rigging, r, ship);
  return absorbed + loseHull(target, r - absorbed + hull, ship, Fate.struck);
}

function describeShot(ship: Ship, target: Ship, aimedAt: number): string {
  const range = `${inchesBetween(ship, target)} in (${inWords(Band, bandBetween(ship, target))} range)`;
  const end = forward(target.course, ship.x - target.x, ship.y - target.y) > 0 ? "bow" : "stern";
  const rake = isRaking(ship, target) ? `, raking its ${end}` : "";
  const side = ship.arcs === Arcs.allRound ? "" : ` to ${wordFor(Arc, ship.spentArc)}`;
  return `${ship.name} fires${side} at ${target.name}'s ${wordFor(Aim, aimedAt)} from ${range}${rake}.`;
}
