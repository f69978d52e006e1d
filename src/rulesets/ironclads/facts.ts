import { Fate, integer, type Rules, yesNo } from "../../ruleset.ts";
import { Arc } from "../geometry/plane.ts";
import { arcTo, inchesBetween } from "../geometry/ships.ts";
import { powerOf } from "./battery.ts";
import { conditionOf, loseCrew, loseHull, loseSpeed, setDisabled } from "./damage.ts";
import { gunsBearing } from "./guns.ts";
import { setLocked } from "./locking.ts";
import { totalLevels } from "./officers/skills.ts";
import { MOST_POINTS, MOST_SPEED } from "./vocabulary/ship.ts";
import { type Spec, vocabulary } from "./vocabulary.ts";
import { speedOf } from "./waters.ts";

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
  },
  pair: { locked: (ship, other, locked) => setLocked(ship, other, locked === 1) },
  guns: { disabled: (gun, disabled, by) => setDisabled(gun, disabled === 1, by) },
};
