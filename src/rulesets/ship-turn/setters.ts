// How house rules assign things, so that their effects count as damage and keep the state whole.
import type { Rules } from "../../ruleset.ts";
import { isWaiting } from "./arrival.ts";
import { workingGun } from "./batteries.ts";
import { fellMast, holeHull, mendHull, tearSails } from "./damage.ts";
import { knockOut } from "./deck-hit.ts";
import { fateByDeck } from "./fates.ts";
import { castOff, changeTies } from "./lines.ts";
import { pairOf, relationOf, spreadEngagement } from "./relations.ts";
import { isStanding, muster, pickDefender } from "./rosters.ts";
import { mostSailPoints } from "./status.ts";
import { MOST } from "./vocabulary/parameters.ts";
import { type Ship, type Spec, vocabulary } from "./vocabulary.ts";
import { Relation } from "./words.ts";
import { hurt, setHitPoints } from "./wounds.ts";

const { battle } = vocabulary;

export function handsOf(ship: Ship): number {
  return ship.crew.length - ship.down;
}

function areFightingEnemies(ship: Ship, target: Ship): boolean {
  return ship.fighting && target.fighting && ship.side !== target.side;
}

export const setters: Rules<Spec>["setters"] = {
  ship: {
    hullDamage(ship, damage, by) {
      if (damage >= ship.hullDamage) holeHull(ship, damage - ship.hullDamage, by);
      else mendHull(ship, ship.hullDamage - damage);
    },
    sailPoints(ship, points, by) {
      if (points < ship.sailPoints) tearSails(ship, ship.sailPoints - points, by);
      else ship.sailPoints = Math.min(points, mostSailPoints(ship));
    },
    masts(ship, masts, by) {
      while (ship.fighting && ship.masts > Math.max(masts, 0)) fellMast(ship, by);
    },
    gunsWorking(ship, guns) {
      if (isWaiting(ship)) return;
      while (ship.gunsWorking > Math.max(guns, 0)) knockOut(workingGun(ship, ship.gunsWorking - 1));
    },
    hands(ship, hands, by) {
      if (isWaiting(ship)) return;
      if (battle.round === 0) muster();
      for (let losses = handsOf(ship) - hands; losses > 0 && ship.defenders > 0; losses--) {
        const victim = pickDefender(ship, ship);
        hurt(victim, victim.hitPoints, by, null);
      }
      // During a round, empty decks are left for the check at its end.
      if (battle.round === 0) battle.setFate(ship, fateByDeck(ship));
    },
  },
  crew: {
    hp(person, points, by) {
      if (points < person.hitPoints) hurt(person, person.hitPoints - points, by, null);
      else if (isStanding(person)) setHitPoints(person, Math.min(points, MOST));
    },
  },
  guns: {
    working(gun, works) {
      if (gun.working && works === 0) knockOut(gun);
      else if (!gun.working && works === 1) {
        gun.working = true;
        gun.ship.gunsWorking++;
      }
    },
  },
  pair: {
    relation(ship, target, relation) {
      if (!areFightingEnemies(ship, target)) return;
      if (relation !== Relation.alongside) castOff(ship, target);
      pairOf(ship, target).relation = relation;
      spreadEngagement();
    },
    ties(ship, target, ties) {
      if (!areFightingEnemies(ship, target) || relationOf(ship, target) !== Relation.alongside) return;
      changeTies(ship, target, Math.min(Math.max(ties, 0), MOST) - pairOf(ship, target).ties);
    },
  },
};
