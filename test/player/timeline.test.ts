import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { packed, unpacked } from "../../src/player/packing.ts";
import { showOf } from "../../src/player/show.ts";
import { MOVES, placesInTurn, stateAfter, stepOfTurn, timelineOf, turnsPlayed } from "../../src/player/timeline.ts";
import { at, BATTLE } from "./battle.ts";

const timeline = timelineOf(BATTLE.events);
const stored = readdirSync("test/formats/samples")
  .filter((file) => /replay.*\.json$/.test(file))
  .map((file) => JSON.parse(readFileSync(`test/formats/samples/${file}`, "utf8")));

test("a step is one ship's move, and the picture shows how it ends", () => {
  expect(timeline.steps.map(({ actor }) => actor)).toEqual([undefined, 0, 1, undefined, 0]);
  const { ships } = stateAfter(BATTLE, timeline.steps[1]);
  expect([ships[0].place, ships[1].card.get("hull")]).toEqual([at(18, 10), "6"]);
});

test("there is a step before the first move, even if nothing is told of it", () => {
  expect(timelineOf(BATTLE.events.slice(2)).steps[0]).toMatchObject({ turn: 0, from: 0, to: 0 });
  expect(timelineOf([]).steps).toHaveLength(1);
});

test("moves go by steps and turns, and stop at the ends", () => {
  const from = (step) => Object.values(MOVES).map((move) => move(timeline, step));
  expect([from(0), from(2), from(4)]).toEqual([
    [0, 0, 0, 1, 1, 4],
    [0, 1, 1, 3, 3, 4],
    [0, 3, 3, 4, 4, 4],
  ]);
});

test("a turn in which nothing happens leads to the next, and each battle of a series has its own turns", () => {
  expect([0, 1, 2, 3, 9].map((turn) => stepOfTurn(timeline, turn))).toEqual([0, 1, 3, 3, 4]);
  const series = timelineOf([1, 2].flatMap((series) => BATTLE.events.map((event) => ({ ...event, series }))));
  expect([stepOfTurn(series, 0, 2), stepOfTurn(series, 3, 2), stepOfTurn(series, 3, 1)]).toEqual([5, 8, 3]);
});

test("a turn's steps share it evenly on the chart", () => {
  expect(timeline.steps.map((_, step) => turnsPlayed(timeline, step))).toEqual([0, 0.5, 1, 2.5, 3]);
});

test("a turn's view takes in the ships that leave the battle in it", () => {
  expect(placesInTurn(BATTLE, timeline, timeline.chapters[2])).toEqual([at(18, 10), at(30, 10)]);
});

test("a page's data and words give the same steps and states, also for a replay that an earlier release stored", () => {
  expect(stored.length).toBeGreaterThan(0);
  for (const show of [BATTLE, ...stored.map(showOf)]) {
    const json = JSON.stringify(packed(show.events));
    const words = show.events.map(({ text, kind, isDetail }) => ({ text, kind, isDetail }));
    const again = { ...show, events: unpacked(JSON.parse(json), words) };
    const states = (each) => timelineOf(each.events).steps.map((step) => [step, stateAfter(each, step)]);
    expect(states(again)).toEqual(states(show));
    expect(json).not.toContain(show.events.at(-1).text);
  }
});
