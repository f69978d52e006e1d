import { integer, type Rules, yesNo } from "../../ruleset.ts";
import { Heading } from "../geometry/compass.ts";
import { Arc, headingTo, INCH } from "../geometry/plane.ts";
import { arcTo, inchesBetween } from "../geometry/ships.ts";
import { nextAhead } from "../helm/stations.ts";
import { bears, isMasked, isRaking } from "./arcs.ts";
import { boardingStrength } from "./boarding.ts";
import { lowestHit, weightOfFire } from "./gunnery.ts";
import { bandBetween, isTouching, OUT_OF_REACH, rangeModifier, reaches } from "./range.ts";
import { seamanship } from "./seamanship.ts";
import { isShaken } from "./strike.ts";
import { expectedDamage, isDisarmed, THROWS } from "./tactics/prospects.ts";
import type { Ship, Spec } from "./vocabulary.ts";
import { isToWindward, pointOfSail, speedOn } from "./wind.ts";
import { Band, PointOfSail } from "./words.ts";

const NO_FIRE = -10;

function fireIn(ship: Ship, band: number): number {
  const modifier = rangeModifier(ship, band);
  return modifier === OUT_OF_REACH ? NO_FIRE : weightOfFire(ship) + modifier + ship.quality;
}

const fireFact = (band: number, name: string) => ({
  type: integer(),
  about: `Its score at ${name} range from rating, gun class and quality alone, or −10 if that is out of reach.`,
  read: (ship: Ship) => fireIn(ship, band),
});

export const facts: NonNullable<Rules<Spec>["facts"]> = {
  battle: {
    lowestHit: {
      type: integer(),
      about:
        "The least 2d6 that hits with the shot in hand: 2 if any does, 13 if none. House rules count once they have been applied, so not yet in fire and aim.",
      read: lowestHit,
    },
  },
  ship: {
    x: {
      type: integer(),
      about: "Its position eastward, in whole inches.",
      read: (ship) => Math.floor(ship.x / INCH),
    },
    y: {
      type: integer(),
      about: "Its position southward, in whole inches.",
      read: (ship) => Math.floor(ship.y / INCH),
    },
    heading: { type: Heading, about: "Its heading now.", read: (ship) => ship.course },
    pointOfSail: { type: PointOfSail, about: "How it lies to the wind.", read: (ship) => pointOfSail(ship.course) },
    inIrons: {
      type: yesNo(),
      about: "Whether it is head to wind.",
      read: (ship) => pointOfSail(ship.course) === PointOfSail.inIrons,
    },
    speed: {
      type: integer(),
      about: "The inches that it makes on its heading, before house rules.",
      read: (ship) => (ship.fixed ? 0 : speedOn(ship, ship.course)),
    },
    leads: {
      type: yesNo(),
      about: "Whether it has no ship ahead of it to follow.",
      read: (ship) => nextAhead(seamanship, ship) === null,
    },
    disarmed: {
      type: yesNo(),
      about: "Whether it has no broadside, and no house rule has let it fire without one.",
      read: isDisarmed,
    },
    shaken: { type: yesNo(), about: "Whether its Hull or broadside calls for strike tests.", read: isShaken },
    boardingScore: {
      type: integer(),
      about: "What its crew and quality add to a boarding roll.",
      read: (ship) => boardingStrength(ship) + ship.quality,
    },
    pointBlankFire: fireFact(Band.pointBlank, "point-blank"),
    shortFire: fireFact(Band.short, "short"),
    mediumFire: fireFact(Band.medium, "medium"),
    longFire: fireFact(Band.long, "long"),
  },
  pair: {
    range: { type: integer(), about: "The inches between self and target, rounded up.", read: inchesBetween },
    band: { type: Band, about: "The range band between self and target.", read: bandBetween },
    bearing: { type: Heading, about: "The heading from self that points most nearly at target.", read: headingTo },
    arc: { type: Arc, about: "The arc of self in which target lies.", read: arcTo },
    aspect: { type: Arc, about: "The arc of target in which self lies.", read: (ship, target) => arcTo(target, ship) },
    bears: {
      type: yesNo(),
      about: "Whether target lies in one of self's broadside arcs, or self fires all round.",
      read: bears,
    },
    masked: { type: yesNo(), about: "Whether another ship masks self's fire at target.", read: isMasked },
    inReach: { type: yesNo(), about: "Whether self's guns carry as far as target.", read: reaches },
    raking: { type: yesNo(), about: "Whether self lies where its shot would rake target.", read: isRaking },
    raked: {
      type: yesNo(),
      about: "Whether target lies where its shot would rake self.",
      read: (ship, target) => isRaking(target, ship),
    },
    expectedDamage: {
      type: integer(),
      about:
        "The hundredths of a point that self's shot at target would take on average, if it bore, before house rules.",
      read: (ship, target) =>
        Math.round((100 * expectedDamage(ship, target, bandBetween(ship, target), isRaking(ship, target))) / THROWS),
    },
    touching: { type: yesNo(), about: "Whether self and target are near enough to grapple.", read: isTouching },
    toWindward: { type: yesNo(), about: "Whether self is to windward of target.", read: isToWindward },
  },
};
