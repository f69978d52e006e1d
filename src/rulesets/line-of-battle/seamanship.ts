// This game, as the shared helmsman sees it.
import { OPEN_TABLE } from "../geometry/lattice.ts";
import { INCH } from "../geometry/plane.ts";
import { NO_SHOT, type Seamanship } from "../helm/seamanship.ts";
import { bearsAlong, rakesAlong } from "./arcs.ts";
import { weightOfFire } from "./gunnery.ts";
import { bandAtSquared, OUT_OF_REACH, rangeModifier } from "./range.ts";
import { isOnTable, sea } from "./sea.ts";
import { type Ship, vocabulary } from "./vocabulary.ts";
import { speedOn } from "./wind.ts";

const { battle, rules } = vocabulary;
const { standOff, station } = vocabulary.decisions;

/** Added to a fire score, so that even a poor shot is worth something. */
const ANY_SHOT = 3;
const PACE = 4 * INCH;

export const seamanship: Seamanship<Ship> = {
  lattice: OPEN_TABLE,
  sea,
  paysOffInPlace: true,
  ships: () => battle.ships,
  isOnTable,
  effectsRun: () => battle.$effectsRun(),
  clearance: () => rules.shipLength * INCH,
  wind: () => battle.wind,
  turnsOf: (ship) => (ship.wheelShot ? 0 : 1),
  speedOn: (ship, heading) => speedOn(ship, heading) * INCH,
  paceOf: () => PACE,
  bears: bearsAlong,
  rakes: rakesAlong,
  shotScore(ship, range, isRake) {
    const modifier = rangeModifier(ship, bandAtSquared(range * range));
    if (modifier === OUT_OF_REACH) return NO_SHOT;
    return ANY_SHOT + weightOfFire(ship) + ship.quality + modifier + (isRake ? rules.rakeBonus : 0);
  },
  spacing: () => rules.lineSpacing * INCH,
  canBeFollowed: (ship) => ship.rigging > 0 && !ship.wheelShot && ship.grappled === null && !ship.fixed,
  standOff: (ship, target) => standOff.decide(ship, target) * INCH,
  stationOf: (ship) => station.pick(ship, ship.side.ships),
  destinationOf: (ship) => battle.destinationOf(ship),
};
