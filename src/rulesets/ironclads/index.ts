import { defineRuleSet, type RuleSet } from "../../ruleset.ts";
import { firstFault } from "../common/faults.ts";
import { INCH } from "../geometry/plane.ts";
import { nearestEnemy } from "../geometry/ships.ts";
import { builtIns } from "./built-ins.ts";
import { arrive, checkSetUp, startBattle } from "./deploy.ts";
import { card, map, place } from "./display.ts";
import { isLeaving, xOnChart, yOnChart } from "./edges.ts";
import { facts, setters } from "./facts.ts";
import { isAboutToFire } from "./gunnery.ts";
import { canFireAt } from "./guns.ts";
import { areLocked } from "./locking.ts";
import { gunName } from "./narration.ts";
import { gainExperience } from "./officers/experience.ts";
import { canBoard, canRam, canTorpedo } from "./orders.ts";
import { firstRepair, needsRepair } from "./repairs.ts";
import { canFollow, hasFriend } from "./steering/station.ts";
import { leaveBattle, playTurn } from "./turn.ts";
import { type Ship, type Spec, vocabulary } from "./vocabulary.ts";
import { isOnTable } from "./waters.ts";
import { CaptainKind, Quality, System, Track } from "./words.ts";

const { battle } = vocabulary;

function faultOf(ship: Ship): string | undefined {
  if (Math.min(ship.hull, ship.crew, ship.speed, ship.fires, ship.leaks) < 0) return "has a track below 0";
  if (ship.fighting && Math.min(ship.hull, ship.crew) === 0) return "fights on with no hull or no crew";
  if (ship.gunsOut !== ship.guns.filter((gun) => gun.disabled).length) return "miscounts its disabled guns";
  if (ship.locks !== ship.enemies.filter((enemy) => areLocked(ship, enemy)).length) return "miscounts its locks";
  if (ship.locks > 0 && !ship.fighting) return "is out of the battle, but still locked";
  if (battle.over) return undefined;
  if (ship.fighting && !isOnTable(ship.x, ship.y)) return "is off the table";
  const isBusy = ship.struckHome || ship.boardingOn !== null || ship.guns.some((gun) => gun.laidOn !== null);
  return isBusy ? "has an attack left over" : undefined;
}

const ironclads: RuleSet<Spec> = defineRuleSet(vocabulary, {
  builtIns,
  check: checkSetUp,
  startBattle,
  playTurn,
  endBattle: gainExperience,
  onFate: leaveBattle,
  onArrive: arrive,
  playsUnopposed: true,
  isFleeing: isLeaving,
  isFixed: (ship) => ship.fixed,
  chart: { unit: INCH, x: xOnChart, y: yOnChart, exit: (ship) => ship.exitEdge },
  opponent: nearestEnemy,
  invariant: () => firstFault(battle.ships, faultOf),
  facts,
  setters,
  display: { card, map, place, nameOf: gunName, tellsOf: (track) => track === Track.guns },

  decisions: {
    order: { legal: { ram: canRam, torpedo: canTorpedo, board: canBoard, keepStation: hasFriend } },
    station: { legal: canFollow, score: (_, friend) => (friend.flagship ? -1 : friend.index) },
    fireAt: { legal: canFireAt },
    directGun: { legal: (_, gun) => isAboutToFire(gun) },
    directRepair: {
      legal: {
        leak: (ship) => needsRepair(ship, System.leak),
        engine: (ship) => needsRepair(ship, System.engine),
        steering: (ship) => needsRepair(ship, System.steering),
        gun: (ship) => needsRepair(ship, System.gun),
      },
      fallback: (ship) => Math.max(firstRepair(ship), System.leak),
    },
  },

  metrics: {
    ship: {
      captain: {
        kind: "category",
        of: CaptainKind,
        winRates: true,
        about: "The kind of captain. Experience doesn't change it.",
        read: (ship) => ship.captainKind,
      },
      crewQuality: {
        kind: "category",
        of: Quality,
        winRates: true,
        about: "The quality of the gunnery division when the battle started.",
        read: (ship) => ship.firstCrewGunnery,
      },
    },
    side: {
      rams: { kind: "quantity", about: "The times that its ships rammed.", read: (side) => side.rams },
      torpedoHits: { kind: "quantity", about: "The torpedoes that it exploded.", read: (side) => side.torpedoHits },
      groundings: { kind: "quantity", about: "The times that its ships grounded.", read: (side) => side.groundings },
    },
  },
});

export default ironclads;
