import { Fate, wordFor } from "../../../src/ruleset.ts";
import { headingName } from "../../../src/rulesets/carracks/grid.ts";
import { xOf, yOf } from "../../../src/rulesets/carracks/offsets.ts";

export const squareOf = (ship) => [xOf(ship.square), yOf(ship.square)];
export const placeOf = (ship) => [...squareOf(ship), headingName(ship.facing)];
export const fateOf = (ship) => wordFor(Fate, ship.fate);
