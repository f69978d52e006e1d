import fc from "fast-check";
import { expect, test } from "vitest";
import { encodeProbe } from "../../src/engine/play/plan.ts";
import { SampleAt } from "../../src/engine/play/probe-rows.ts";
import { ProbeJob } from "../../src/engine/probe-job.ts";
import { Simulation } from "../../src/engine/simulation.ts";
import carracks from "../../src/rulesets/carracks/index.ts";
import fudge from "../../src/rulesets/fudge/index.ts";
import ironclads from "../../src/rulesets/ironclads/index.ts";
import lineOfBattle from "../../src/rulesets/line-of-battle/index.ts";
import shipTurn from "../../src/rulesets/ship-turn/index.ts";
import { setPath } from "../../src/scenario/source.ts";
import { Editor, tidied } from "../../src/studies/search/edits.ts";
import { alone } from "../../src/studies/search/gain.ts";
import { learnLines } from "../../src/studies/search/learn.ts";
import { Samples } from "../../src/studies/search/samples.ts";
import { splitsOf } from "../../src/studies/search/tests.ts";
import { matchAsWritten, policyOf } from "../../src/studies/search/written.ts";
import { sourceFor } from "../../src/testing/stage.ts";

const BATTLES = 6;

test.each([
  ["musketeers", fudge],
  ["fires-and-dousing", fudge],
  ["cog-mirror", carracks],
  ["sister-frigates", lineOfBattle],
  ["sister-sloops", ironclads],
  ["skiffs-and-sloop", shipTurn],
])("any plan for %s fights the very battles of the policy that it is written as", (name, ruleSet) => {
  const source = sourceFor(ruleSet, name);
  const { scenario } = source.resolve();
  const job = new ProbeJob(source.game, { arms: [scenario], seed: 1 });
  const { menus, rowSize, factsAt } = new Simulation(source.game, scenario, { probes: true }).program.probe;
  const written = matchAsWritten(scenario);
  const probe = (request, trials) =>
    job.run(0, trials, undefined, encodeProbe(scenario, menus, { firstBattle: 0, ...request })).records;
  const live = menus.map((menu) => {
    const rows = probe({ matches: [written], sample: { side: 0, decisions: [menu.number], rollouts: 0 } }, 12);
    const samples = new Samples(menu, 12, 0);
    for (let at = 0; at < rows.length; at += rowSize) samples.add(rows.subarray(at), rows.subarray(at + factsAt));
    return { menu, splits: splitsOf(samples, new Set()), answers: 2 };
  });
  const [{ plan: start }] = written[0];
  const base = scenario.policies.find((policy) => policy.name === start.base);

  const agrees = (seed) => {
    const editor = new Editor(base, seed);
    let lines = [];
    for (let i = 0; i < 6; i++) lines = tidied(menus, editor.random(live, lines)(lines));
    const plan = { ...start, lines };
    const policy = policyOf(menus, plan, base, false);
    const [side] = scenario.sides;
    const owners = [
      `sides.${side.name}`,
      ...side.ships.filter((ship) => ship.policy === base.name).map((ship) => ship.name),
    ];
    const seated = source.resolve(owners.map((owner) => setPath(`${owner}.policy`, policy, "test"))).scenario;
    const probed = [...probe({ matches: [[alone(plan), written[1]]] }, BATTLES)];
    const simulation = new Simulation(source.game, seated);
    simulation.activate(1);
    const fought = Array.from({ length: BATTLES }, (_, trial) => {
      simulation.fight(trial);
      return [source.game.battle.outcome, source.game.battle.turn];
    });
    expect(probed, JSON.stringify(policy)).toEqual(fought.flat());
  };
  fc.assert(fc.property(fc.nat(), agrees), { seed: 1, numRuns: 12, endOnFailure: true });
});

/** Samples of a decision with two facts, in which the answer "yes" gains what `gainAt` says. */
function samplesOf(gainAt) {
  const facts = ["range", "self.hull"].map((text) => ({ text, type: { kind: "integer" } }));
  const samples = new Samples({ decision: "fire", point: { kind: "yesNo" }, words: ["yes", "no"], facts }, 2000, 1);
  for (let row = 0; row < 2000; row++) {
    const values = [row % 10, Math.floor(row / 10) % 8];
    const prices = new Float64Array(SampleAt.answers + 4);
    prices.set([1, 2, 1, 0, 0, gainAt(...values, row)]);
    samples.add(prices, Float64Array.from(values));
  }
  return samples;
}

test("a line is learnt with just the tests under which its answer gains", () => {
  const [{ line, promise }] = learnLines([samplesOf((range, hull) => (range <= 3 && hull > 5 ? 1 : -1))], new Set());
  expect(line.do).toBe("yes");
  expect(line.tests.map(({ text, is, value }) => `${text} ${is} ${value}`).sort()).toEqual([
    "range <= 3",
    "self.hull > 5",
  ]);
  expect(promise).toBeLessThan(0.1);
  expect(promise).toBeGreaterThan(0.06);
});

test("no line is learnt from an answer that gains only by chance", () => {
  const luck = (_range, _hull, row) => (Math.floor(row / 80) % 2 === 0 ? -1 : 1);
  expect(learnLines([samplesOf(luck)], new Set())).toEqual([]);
});
