import { defineRuleSet, type RuleSet } from "../../ruleset.ts";
import { arrive, keepAway } from "./arrival.ts";
import { canShoot, canStrike, shoot, strike } from "./attacks.ts";
import { builtIns } from "./built-ins.ts";
import { canCross, canWithdraw, cross, withdraw } from "./crossing.ts";
import { leaveBattle } from "./departure.ts";
import { facts, metrics } from "./facts.ts";
import { findFault } from "./invariant.ts";
import { canCut, canHook, canTie, cut, throwHook, tie } from "./lines.ts";
import { canGetUnderway, canPullAlongside, canSteer, canSteerBy } from "./manoeuvres.ts";
import { cardOf, leftOf, partName } from "./narration.ts";
import { nearestEnemy, relationOf } from "./relations.ts";
import { makeRosters } from "./rosters.ts";
import { setters } from "./setters.ts";
import { checkShips, deploy } from "./setup.ts";
import { canAimAt } from "./shot.ts";
import { isFaster, statusOf } from "./status.ts";
import { playShipTurn } from "./turn.ts";
import { type Ship, type Spec, vocabulary } from "./vocabulary.ts";
import { Aim, Manoeuvre, Purpose, Relation, Status, Track } from "./words.ts";

const { battle } = vocabulary;

/** Guns need an enemy in range that the other side has not fired at. A crew deals with one of the nearest. */
function canTarget(ship: Ship, enemy: Ship, purpose: number): boolean {
  if (purpose === Purpose.guns) return relationOf(ship, enemy) !== Relation.apart && enemy !== battle.spokenFor;
  return purpose === Purpose.helm || relationOf(ship, enemy) === ship.nearest;
}

const shipTurn: RuleSet<Spec> = defineRuleSet(vocabulary, {
  builtIns,
  check: checkShips,
  prepare: makeRosters,
  startBattle: deploy,
  playTurn: playShipTurn,
  onFate: leaveBattle,
  onWait: keepAway,
  onArrive: arrive,
  playsUnopposed: true,
  opponent: nearestEnemy,
  isFleeing: (ship) => ship.manoeuvre === Manoeuvre.flee,
  invariant: findFault,
  facts,
  setters,
  metrics,
  display: { card: cardOf, left: leftOf, nameOf: partName, tellsOf: (track) => track === Track.people },

  decisions: {
    target: { legal: canTarget },
    action: {
      legal: {
        strike: canStrike,
        shoot: canShoot,
        hook: canHook,
        tie: canTie,
        cut: canCut,
        cross: canCross,
        withdraw: canWithdraw,
      },
      perform: { strike, shoot, hook: throwHook, tie, cut, cross, withdraw, wait: () => {} },
    },
    aim: {
      legal: {
        rigging: (ship, target) => canAimAt(ship, target, Aim.rigging),
        deck: (ship, target) => canAimAt(ship, target, Aim.deck),
        hull: (ship, target) => canAimAt(ship, target, Aim.hull),
      },
      fallback: (ship, target) => (canAimAt(ship, target, Aim.hull) ? Aim.hull : Aim.deck),
    },
    item: {
      legal: {
        mast: (_ship, target) => target.masts > 0,
        gun: (_ship, target) => target.gunsWorking > 0,
        barrel: (_ship, target) => target.gunsWorking > 0,
        person: (_ship, target) => target.defenders > 0,
      },
    },
    manoeuvre: {
      legal: {
        engage: canSteerBy,
        alongside: canPullAlongside,
        evade: canSteerBy,
        flee: (ship) => canSteer(ship) && ship.nearest === Relation.apart,
        stop: (ship) => statusOf(ship) === Status.able,
        underway: canGetUnderway,
        forceEngage: (ship, target) => canSteerBy(ship, target) && isFaster(ship, target),
        forceAlongside: (ship, target) => canPullAlongside(ship, target) && isFaster(ship, target),
      },
    },
  },
});

export default shipTurn;
