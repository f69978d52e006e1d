import { expect, test } from "vitest";
import { plotCourse } from "../../../src/rulesets/carracks/course.ts";
import { OFF_TABLE, terrainAt } from "../../../src/rulesets/carracks/grid.ts";
import { Helmsman } from "../../../src/rulesets/carracks/helmsman.ts";
import carracks from "../../../src/rulesets/carracks/index.ts";
import { stepOf } from "../../../src/rulesets/carracks/offsets.ts";
import { afterFirstStep, firstStep, NO_STEPS } from "../../../src/rulesets/carracks/path.ts";
import { Move, Terrain } from "../../../src/rulesets/carracks/words.ts";
import { stageBattle } from "../../../src/testing.ts";

const judge = new Helmsman();

/** The score of every legal path, with nothing pruned. */
function allPaths(ship, target, path = [], from = ship.square, hazard = 0, isMisty = false) {
  const { withWind, underOars, goal } = judge;
  const inMist = isMisty || terrainAt(from) === Terrain.mist;
  if (inMist && path.length > 0) return [];
  return [0, 1, 2, 3, 4, 5, 6, 7].flatMap((heading) => {
    const next = [...path, heading];
    const square = from + stepOf(heading);
    const terrain = terrainAt(square);
    const canSail = next.length <= withWind && next.every((step) => judge.isFair(stepOf(step)));
    if ((next.length > underOars && !canSail) || square === ship.square) return [];
    const leaving = hazard + 1 + judge.hazardOfLeaving(terrainAt(from));
    if (terrain === OFF_TABLE) return goal === Move.withdraw ? [[next.join(""), leaving]] : [];
    const entered = leaving + judge.hazardOfEntering(square, terrain);
    const score = entered + judge.scoreEnd(target, square, terrain, heading);
    return [[next.join(""), score], ...allPaths(ship, target, next, square, entered, inMist)];
  });
}

const stepsOf = (path) => (path === NO_STEPS ? "" : `${firstStep(path)}${stepsOf(afterFirstStep(path))}`);

test.each([1, 2, 3, 4, 5, 6, 7, 8])("on table %i, the search finds just the paths that brute force does", (seed) => {
  const fleet = (name) => ({
    ships: { [name]: { count: 2 }, [`${name} galley`]: { oars: "galley" }, [`${name} hulk`]: { oars: "none" } },
  });
  const rules = { grid: [7, 5], sailSpeed: 2 + (seed % 2), sweepSpeed: seed > 6 ? 2 : 1 };
  const courseRoll = { always: 1 };
  const staged = stageBattle(
    carracks,
    { rules, sides: { Red: fleet("a"), Blue: fleet("b") } },
    { seed, unscripted: "random", dice: { courseRoll } },
  );
  if (seed > 2) staged.playTurn();
  for (const ship of staged.battle.ships.filter(({ fighting }) => fighting)) {
    for (const goal of [Move.close, Move.flank, Move.standOff, Move.withdraw]) {
      const target = ship.enemies[seed % 4];
      judge.takeHelm(ship, target, goal);
      const staying = judge.scoreStaying(ship, target);
      const paths = allPaths(ship, target).filter(([, score]) => score < staying);
      const least = Math.min(...paths.map(([, score]) => score));
      const best = paths.filter(([, score]) => score === least).map(([path]) => path);
      const found = Array.from({ length: Math.max(best.length, 1) }, (_, i) => {
        courseRoll.always = i + 1;
        return stepsOf(plotCourse(ship, target, goal));
      });
      expect(found.sort()).toEqual(best.length === 0 ? [""] : best.sort());
    }
  }
});
