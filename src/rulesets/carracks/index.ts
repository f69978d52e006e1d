import { defineRuleSet, Edge, Fate, type RuleSet } from "../../ruleset.ts";
import { enterTable, waitOffTable } from "./arrivals.ts";
import { canReach } from "./attack.ts";
import { builtIns } from "./built-ins.ts";
import { checkSetUp } from "./check.ts";
import { leaveBattle, setCrew } from "./crew.ts";
import { display } from "./display.ts";
import { facts } from "./facts.ts";
import { lock, release } from "./grapples.ts";
import { areAdjacent, distance, nearestEnemy, prepareGrid, squaresInUse } from "./grid.ts";
import { displace, setStuck } from "./hazards.ts";
import { prepareHazards } from "./helm.ts";
import { invariant } from "./invariant.ts";
import { setRouted } from "./morale.ts";
import { canMove, makeMove } from "./move.ts";
import { xOf, yOf } from "./offsets.ts";
import { canKeepStation, canMoveAgainst, engage, keepStation, makeFor } from "./orders.ts";
import { hole, SOUND_FOR, sinkAfter } from "./risk.ts";
import { prepareRosters } from "./roster.ts";
import { setUp } from "./set-up.ts";
import { isInRange } from "./shooting.ts";
import { prepareOpponents } from "./tactician.ts";
import { playTurn } from "./turn.ts";
import { type Spec, vocabulary } from "./vocabulary.ts";
import { Move, Step } from "./words.ts";

const { battle } = vocabulary;

const carracks: RuleSet<Spec> = defineRuleSet(vocabulary, {
  builtIns,
  listsInUse: squaresInUse,
  prepare() {
    prepareGrid();
    prepareRosters();
    prepareHazards();
    prepareOpponents();
  },
  check: checkSetUp,
  startBattle: setUp,
  playTurn,
  playsUnopposed: true,
  onWait: waitOffTable,
  onArrive: enterTable,
  onFate: leaveBattle,
  isFixed: (ship) => ship.fixed,
  chart: {
    unit: 1,
    x: (ship) => xOf(ship.square),
    y: (ship) => yOf(ship.square),
    exit: (ship) => (ship.fate === Fate.escaped ? ship.leftBy : Edge.none),
  },
  opponent: nearestEnemy,
  isFleeing: (ship) => ship.fleeing || ship.withdrawing,
  invariant,
  facts,
  display,

  decisions: {
    target: { legal: (ship, enemy) => battle.step !== Step.melee || canReach(ship, enemy) },
    shootAt: { legal: isInRange },
    station: { legal: (ship, friend) => friend !== ship, score: distance },
    move: {
      legal: {
        close: canMoveAgainst,
        flank: canMoveAgainst,
        standOff: canMoveAgainst,
        withdraw: canMove,
        makeFor: canMove,
        keepStation: canKeepStation,
        engage: canMoveAgainst,
      },
      perform: {
        hold: () => {},
        close: (ship, target) => makeMove(ship, target, Move.close),
        flank: (ship, target) => makeMove(ship, target, Move.flank),
        standOff: (ship, target) => makeMove(ship, target, Move.standOff),
        withdraw: (ship, target) => makeMove(ship, target, Move.withdraw),
        makeFor,
        keepStation,
        engage,
      },
    },
  },

  setters: {
    ship: {
      crew: setCrew,
      fleeing: (ship, isFleeing) => setRouted(ship, isFleeing === 1),
      stuck: (ship, isStuck) => setStuck(ship, isStuck === 1),
      x: (ship, x) => displace(ship, x, yOf(ship.square)),
      y: (ship, y) => displace(ship, xOf(ship.square), y),
      heading(ship, heading) {
        if (!ship.fixed) ship.facing = heading;
      },
      turnsAfloat(ship, turns) {
        if (turns < SOUND_FOR) sinkAfter(ship, Math.max(turns, 0));
        else ship.sinking = false;
      },
      sinking(ship, isSinking) {
        if (isSinking === 0) ship.sinking = false;
        else if (!ship.sinking) hole(ship);
      },
    },
    pair: {
      grappled(ship, other, isLocked) {
        if (isLocked === 0) release(ship, other);
        else if (
          ship.side !== other.side &&
          ship.onTable &&
          other.onTable &&
          !ship.fixed &&
          !other.fixed &&
          areAdjacent(ship, other)
        )
          lock(ship, other);
      },
    },
  },

  metrics: {
    battle: { melees: { kind: "quantity", about: "The melees fought.", read: () => battle.melees } },
    side: {
      prizes: {
        kind: "quantity",
        about: "The ships that the side's prize crews took off the table before the battle ended.",
        read: (side) => side.prizes,
      },
    },
  },
});

export default carracks;
