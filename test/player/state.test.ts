import { expect, test } from "vitest";
import { along } from "../../src/player/motion.ts";
import { volleysOf } from "../../src/player/shots.tsx";
import { setUpOf, stateAt } from "../../src/player/state.ts";
import { closeView, contains, fitted } from "../../src/player/view.ts";
import { at, BATTLE, MAP } from "./battle.ts";

const shares = (ship) => Object.fromEntries(ship.gauges.map(({ label, share }) => [label, share]));

test("the set-up has the ships where they were last deployed, with no wake", () => {
  const { map, ships } = setUpOf(BATTLE);
  expect([map, ships.map(({ wake }) => wake)]).toEqual([MAP, [[at(10, 10)], [at(30, 10)]]]);
});

test("a move has its path, its attacks from where they were made, and what it changed", () => {
  const { actor, attacks, ships } = stateAt(BATTLE, 6, 2);
  expect([actor, ships[0].path, ships[1].path]).toEqual([0, [at(10, 10), at(14, 10), at(18, 10)], [at(30, 10)]]);
  expect(attacks).toEqual([{ from: 0, to: 1, isHit: true, line: [at(14, 10), at(30, 10)] }]);
  expect(Object.fromEntries(ships[1].was)).toEqual({ hull: "8", crew: "Good", turrets: "4", sails: "15 of 20" });
});

test("bars measure numbers, parts of a whole and Fudge's ladder, but only what can be damaged", () => {
  expect(shares(stateAt(BATTLE, 6).ships[1])).toEqual({ hull: 0.75, crew: 0.8, sails: 0.5, turrets: 0.25 });
});

test("a sunk ship stays where it went down, and one that escaped leaves the map", () => {
  const { ships } = stateAt(BATTLE, BATTLE.events.length - 1);
  expect(ships.map(({ fate, place }) => [fate, place])).toEqual([
    ["escaped", null],
    ["sunk", at(30, 10)],
  ]);
});

test("many guns at one target are one volley, which hits if any gun does", () => {
  const shot = (to, isHit) => ({ from: 0, to, isHit });
  expect(volleysOf([shot(1, false), shot(1, true), shot(1, false), shot(2, false)])).toEqual([
    shot(1, true),
    shot(2, false),
  ]);
});

test("a ship glides along each leg of its path, and turns the shorter way", () => {
  const path = [at(0, 0, 350), at(4, 0, 10), at(4, 8, 10)];
  expect([0.25, 0.75, 1].map((part) => along(path, part))).toEqual([at(2, 0, 360), at(4, 4, 10), path[2]]);
});

test("the view closes in on the ships, keeps them all in sight, and stays over the map", () => {
  const size = { width: 600, height: 400 };
  const places = [at(1, 1), at(12, 6)];
  const view = closeView(MAP, places, size);
  expect(view.width).toBeLessThan(fitted(MAP, size).width / 3);
  expect([places.every((place) => contains(view, place)), view.x > -1.5]).toEqual([true, true]);
  expect(closeView(MAP, [at(0, 0), at(100, 100)], size)).toEqual(fitted(MAP, size));
});
