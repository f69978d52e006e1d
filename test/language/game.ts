import { expect } from "vitest";
import { parse } from "yaml";
import blank from "../../src/rulesets/blank/index.ts";
import { sourceFor } from "../../src/testing/stage.ts";
import { folderWith } from "../support/files.ts";
import { stage } from "../support/stage.ts";

const HULL = { hull: { default: 5, track: true, atZero: "sunk" } };

/** A blank game of one turn, in which Hawk of Red faces Bear of Blue unless the YAML gives other sides. */
export function scenarioOf(yaml) {
  const written = parse(yaml);
  return {
    ruleset: "blank",
    maxTurns: 1,
    sides: { Red: { ships: { Hawk: {} } }, Blue: { ships: { Bear: {} } } },
    ...written,
    fields: { ...HULL, ...written.fields },
  };
}

/** Fights it once with scripted dice, and gives its metrics and the lines of its replay. */
export function play(yaml, dice = {}, options = {}) {
  const staged = stage(blank, scenarioOf(yaml), { dice, ...options });
  const values = staged.finish();
  const events = staged.events();
  return { values, events, told: events.map(({ text }) => text) };
}

export const valuesOf = (yaml, dice) => play(yaml, dice).values;
export const warningsOf = (yaml) => sourceFor(blank, scenarioOf(yaml)).resolve().warnings;

/** Expects a file to be refused for one cause, at the line that ends in "# here". */
export function expectRefusal(yaml, cause, ruleSet = blank) {
  const sides = /^sides:/m.test(yaml) ? "" : "sides: { Red: { ships: { Hawk: {} } }, Blue: { ships: { Bear: {} } } }";
  const hull = ruleSet !== blank || /^fields:/m.test(yaml) ? "" : `fields: ${JSON.stringify(HULL)}`;
  const file = folderWith({ "s.yaml": [yaml, sides, hull].join("\n") })("s.yaml");
  let problems = [];
  try {
    sourceFor(ruleSet, file).checkAll();
  } catch (error) {
    problems = error.problems ?? [error];
  }
  const line = yaml.split("\n").findIndex((text) => text.endsWith("# here")) + 1;
  expect(problems).toEqual([expect.objectContaining({ line, message: expect.stringMatching(cause) })]);
}
