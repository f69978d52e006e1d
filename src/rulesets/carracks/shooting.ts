import { Fate } from "../../ruleset.ts";
import { loseCrew, takeStock } from "./crew.ts";
import { distance } from "./grid.ts";
import { describeHits } from "./narration.ts";
import { rosterOf } from "./roster.ts";
import { type Ship, type Side, vocabulary } from "./vocabulary.ts";

const { battle, rules } = vocabulary;
const { archeryRoll } = vocabulary.rolls;
const { bowRange, archeryDice, toHit, damage } = vocabulary.values;
const { attacked, hit } = vocabulary.events;
const { shootAt } = vocabulary.decisions;
/** The `melee` fact of an event. */
const BY_ARCHERY = false;

export function rangeOf(ship: Ship): number {
  return bowRange.of(ship, rules.bowRange);
}

export function isInRange(ship: Ship, target: Ship): boolean {
  return distance(ship, target) <= rangeOf(ship);
}

/** The Crew that arrows can take. A fixed ship can't be boarded, so cover would make it unbeatable. */
export function crewInTheOpen(ship: Ship): number {
  return ship.fixed ? ship.crew : Math.max(ship.crew - rules.crewUnderCover, 0);
}

export function isUnderCover(ship: Ship): boolean {
  return rules.crewUnderCover > 0 && crewInTheOpen(ship) === 0;
}

/** C7: every ship aims before any shoots, and shoots before any loss is taken. */
export function shoot(first: Side): void {
  if (takeAim(first) + takeAim(first.enemy) === 0) return;
  loose(first);
  loose(first.enemy);
  land(first);
  land(first.enemy);
}

/** Gives how many ships have a target. */
function takeAim(side: Side): number {
  let aiming = 0;
  for (const ship of rosterOf(side)) {
    ship.aim = ship.fighting && ship.archers > 0 ? shootAt.pick(ship, rosterOf(ship.side.enemy)) : null;
    if (ship.aim === null) continue;
    ship.aim.underFire += ship.archers;
    aiming++;
  }
  return aiming;
}

/** Each ship rolls its archers' dice at the target of its aim. */
function loose(side: Side): void {
  for (const ship of rosterOf(side)) {
    if (battle.over) return;
    const target = ship.aim;
    if (target === null) continue;
    battle.log?.acts(ship);
    const dice = archeryDice.of(ship, target, ship.archers);
    const needed = toHit.of(ship, target, { protection: target.protection, melee: false });
    let hits = 0;
    for (let die = 0; die < dice; die++) if (archeryRoll.roll(ship, target) >= needed) hits++;
    ship.arrowHits = hits;
    battle.log?.attack(
      `${ship.name}'s archers shoot at ${target.name}: ${describeHits(hits, dice, needed)}.`,
      ship,
      target,
    );
    attacked.fire(ship, target, hits, BY_ARCHERY);
  }
}

/** The hits that were rolled take their Crew. */
function land(side: Side): void {
  for (const ship of rosterOf(side)) {
    if (battle.over) return;
    const target = ship.aim;
    if (target === null || ship.arrowHits === 0 || !target.fighting) continue;
    battle.log?.acts(ship);
    const losses = damage.of(ship, target, { hits: ship.arrowHits, cancelled: 0, melee: false });
    const lost = loseCrew(target, Math.min(losses, crewInTheOpen(target)), ship);
    takeStock(target, Fate.struck);
    if (target.fighting) hit.fire(ship, target, lost, BY_ARCHERY);
  }
}
