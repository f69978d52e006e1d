import { Fate, integer, type Rules, yesNo } from "../../ruleset.ts";
import { Arc, INCH, isWithin } from "../geometry/plane.ts";
import { arcTo, inchesBetween } from "../geometry/ships.ts";
import { powerOf } from "./battery.ts";
import { conditionOf, loseCrew, loseHull, loseSpeed, setDisabled } from "./damage.ts";
import { bestLoad, expectedDamage, firepower } from "./estimates.ts";
import { gunsBearing, isMasked, isReady } from "./guns.ts";
import { setLocked } from "./locking.ts";
import { totalLevels } from "./officers/skills.ts";
import { MOST_POINTS, MOST_RELOAD, MOST_SPEED } from "./vocabulary/ship.ts";
import { type Ship, type Spec, vocabulary } from "./vocabulary.ts";
import { isShoal, speedOf, xOnTable, yOnTable } from "./waters.ts";
import { Ammunition } from "./words.ts";

const { rules } = vocabulary;

export const facts: Rules<Spec>["facts"] = {
  ship: {
    condition: {
      type: integer(),
      about: "The percentage that is left of its hull or its crew, whichever is less.",
      read: conditionOf,
    },
    canMove: { type: yesNo(), about: "Whether it can steam in this turn.", read: (ship) => speedOf(ship) > 0 },
    gunsWorking: {
      type: integer(),
      about: "How many of its guns are not disabled.",
      read: (ship) => ship.guns.length - ship.gunsOut,
    },
    gunsLoaded: {
      type: integer(),
      about: "How many of its guns are ready to fire in this turn.",
      read: (ship) => ship.guns.reduce((guns, gun) => guns + (isReady(gun) ? 1 : 0), 0),
    },
    reloadTime: {
      type: integer(),
      about: "The turns from one shot to the next, for its quickest gun.",
      read: (ship) => ship.guns.reduce((turns, gun) => Math.min(turns, gun.reload), MOST_RELOAD),
    },
    skillTotal: { type: integer(), about: "The sum of its captain's levels in all skills.", read: totalLevels },
  },
  pair: {
    range: { type: integer(), about: "The inches from self to target, rounded up.", read: inchesBetween },
    bearing: { type: Arc, about: "The arc of self's in which target lies.", read: arcTo },
    aspect: { type: Arc, about: "The arc of target's in which self lies.", read: (ship, other) => arcTo(other, ship) },
    gunsBearing: { type: integer(), about: "How many of self's guns could fire at target now.", read: gunsBearing },
    penetrationNeeded: {
      type: integer(),
      about: "The die that shot from self's best working gun needs to penetrate target, before the range counts.",
      read: (ship, target) => rules.penetrationTarget + target.armour - ship.bestPower,
    },
    masked: { type: yesNo(), about: "Whether another ship masks self's fire at target.", read: isMasked },
    expectedDamage: {
      type: integer(),
      about: "The hull, in hundredths, that self would take from target on average by firing its bestLoad now.",
      read: expectedDamage,
    },
    firepower: {
      type: integer(),
      about: "What expectedDamage would be at point-blank range, with self's best side bearing and loaded.",
      read: firepower,
    },
    bestLoad: { type: Ammunition, about: "What would do most harm if self fired at target now.", read: bestLoad },
  },
  guns: {
    power: { type: integer(), about: "What it adds to penetrate: its size, and more for a rifle.", read: powerOf },
  },
};

/** When a house rule lowers a track, that is damage like any other. */
export const setters: Rules<Spec>["setters"] = {
  ship: {
    hull(ship, hull, by) {
      if (hull < ship.hull) loseHull(ship, ship.hull - hull, by);
      else if (ship.fighting) ship.hull = Math.min(hull, MOST_POINTS);
    },
    crew(ship, crew, by) {
      if (crew < ship.crew) loseCrew(ship, ship.crew - crew, by, Fate.derelict);
      else if (ship.fighting) ship.crew = Math.min(crew, MOST_POINTS);
    },
    speed(ship, speed, by) {
      if (speed < ship.speed) loseSpeed(ship, ship.speed - speed, by);
      else if (ship.fighting) ship.speed = Math.min(speed, MOST_SPEED);
    },
    course(ship, course) {
      ship.course = course;
    },
    x: (ship, x) => putAt(ship, x, ship.y),
    y: (ship, y) => putAt(ship, ship.x, y),
  },
  pair: { locked: (ship, other, locked) => setLocked(ship, other, locked === 1) },
  guns: { disabled: (gun, disabled, by) => setDisabled(gun, disabled === 1, by) },
};

/** A ship that a house rule moves stays on the table, and parts from whatever it has left behind. */
function putAt(ship: Ship, x: number, y: number): void {
  if (ship.fate === Fate.escaped || (x === ship.x && y === ship.y)) return;
  ship.x = xOnTable(x);
  ship.y = yOnTable(y);
  // A move that is under way goes on from here.
  ship.fromX = ship.x;
  ship.fromY = ship.y;
  ship.aground &&= isShoal(ship.x, ship.y, ship.draught);
  for (const enemy of ship.enemies) {
    if (!isWithin(ship, enemy, rules.contactRange * INCH)) setLocked(ship, enemy, false);
  }
}
