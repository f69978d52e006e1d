import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { compare, report, run, sweep } from "../../dist/index.js";
import { Simulation } from "../../src/engine/simulation.ts";
import { openScenario } from "../../src/node/open.ts";
import { TranslationPolicy } from "../../src/run/translation-policy.ts";
import { WasmBackend } from "../../src/run/wasm-backend.ts";
import { folderWith } from "../support/files.ts";

const TRIALS = 30;
// Large fleets, and each kind of house rule. The built code of every game is tried further down.
const SCENARIOS = [
  ...["musketeers", "inshore-squadrons", "river-rams", "party-of-heroes"],
  ...["chain-shot", "critical-hits", "exploding-dice", "gift-and-fault", "veterans"],
];

test.each(SCENARIOS)("%s is fought in WebAssembly, plain and tuned, to the same counts", async (name) => {
  const source = await openScenario(name);
  const simulation = new Simulation(source.game, source.resolve().scenario);
  const trials = [...Array(TRIALS).keys(), 2 ** 31, 1e12 - 1];
  const counted = (backend) => (trial) => {
    const counts = backend.fight(trial);
    return simulation.program.metrics.list.map(({ column }) => counts[column]).join();
  };
  simulation.activate(3);
  const expected = trials.map(counted(simulation));
  const backend = new WasmBackend(simulation);
  backend.activate();
  expect(trials.map(counted(backend))).toEqual(expected);
  simulation.activate(3);
  backend.tune();
  backend.activate();
  expect(trials.map(counted(backend))).toEqual(expected);
  expect(backend.canTune).toBe(false);
  expect({ gaps: backend.translator.gaps, handedBack: backend.handedBack }).toEqual({ gaps: [], handedBack: 0 });
});

const inBothEngines = (study) =>
  Promise.all(["never", "always"].map((wasm) => study({ battles: 600, threads: 1, wasm })));
const json = (result) => report(result, { format: "json" });

test.each([
  [
    "a comparison, with its warnings",
    (options) => compare("fires-and-dousing", { ...options, ban: ["action.barrage"] }),
  ],
  [
    "a series, split by an expression",
    (options) => run("cruiser-campaign", { ...options, battles: 80, by: "turns / 5" }),
  ],
  [
    "a sweep whose points share a translation",
    (options) => sweep("nightfall", { ...options, vary: ["rules.baseDamage=0..2", "Hawk.guns=Poor,Great"] }),
  ],
  [
    "a run with values too large, or too absent, to be tallied in WebAssembly",
    (options) => {
      const metrics = {
        vast: "turns * 1000 - 5000",
        borderline: "turns + 120",
        seldom: { of: "turns", given: "turns > 9" },
      };
      return run({ include: "frigate-duel", metrics }, options);
    },
  ],
  ["a run of line-of-battle", (options) => run("shannon-and-chesapeake", { ...options, battles: 100 })],
  ["a run of ship-turn", (options) => run("sloop-gun-duel", { ...options, battles: 100 })],
  [
    "a sweep over what a rule set prepares",
    (options) => sweep("eustace-the-monk", { ...options, battles: 100, vary: "rules.hazards.shoal=0,500" }),
  ],
])("%s is the same bytes with and without WebAssembly", async (_, study) => {
  const [plain, fast] = await inBothEngines(study);
  expect(await json(fast)).toBe(await json(plain));
});

test("a house rule that fails in a translated battle names the same line and battle", async () => {
  const scenario = { include: "frigate-duel", houseRules: { risky: { modify: "gunsRoll", add: "6 / (turn - 14)" } } };
  const [plain, fast] = await inBothEngines((options) => run(scenario, options).catch(({ message }) => message));
  expect(plain).toMatch(/In battle [1-9]\d*, house rule "risky" stopped: division by zero/);
  expect(fast).toBe(plain);
});

function riskWith(declarations, code) {
  const risk = readFileSync("examples/risk.js", "utf8").replace("function playTurn() {", `${declarations} $& ${code}`);
  const scenario =
    "ruleset: ./risk.js\nsides: { Attack: { ships: { A: { armies: 9 } } }, Defence: { ships: { D: { armies: 9 } } } }";
  return folderWith({ "risk.js": risk, "s.yaml": scenario })("s.yaml");
}

test("a plug-in that now and then does what has no translation gives the same bytes", async () => {
  const file = riskWith("", "if (battle.turn === 11 && new Set([1]).has(1)) return;");
  const [plain, fast] = await inBothEngines((options) => run(file, options));
  expect(plain.metrics.turns.max).toBeGreaterThan(11);
  expect(await json(fast)).toBe(await json(plain));
});

test("one that always does is fought in JavaScript, unless WebAssembly is insisted on", async () => {
  const file = riskWith("const skipped = new Set([1]);", "if (skipped.has(battle.turn)) return;");
  const fight = (wasm) => run(file, { battles: 100_000, threads: 1, wasm, set: { maxTurns: 3 } });
  expect(await json(await fight("auto"))).toBe(await json(await fight("never")));
  await expect(fight("always")).rejects.toThrow(/risk\.js:\d+: calling has\(\)/);
});

test("a plug-in that keeps something between battles is caught", async () => {
  const file = riskWith("const all = { turns: 0 };", "if (++all.turns > 2000) return;");
  await expect(run(file, { battles: 50_000, threads: 1, wasm: "always", set: { maxTurns: 20 } })).rejects.toThrow(
    /fought this battle differently/,
  );
});

test("a translated battle that never ends is stopped", async () => {
  const options = { threads: 1, wasm: "always", timeout: 2 };
  await expect(run(riskWith("", "for (;;);"), options)).rejects.toThrow(/no answer in 2 seconds/);
});

test("auto translates for long work, and not for short", () => {
  const translates = (jobs, ahead, milliseconds = 0, objects = 5) => {
    const policy = new TranslationPolicy();
    const effort = jobs.map((source) => policy.effortOf(source, objects)).at(-1);
    policy.record(effort, 1, 1000, milliseconds);
    return policy.shouldTranslate(effort, "auto", { inJob: ahead[0], inAll: ahead[1] });
  };
  expect({
    longRun: translates(["a"], [1e6, 1e6]),
    shortRun: translates(["a"], [1000, 1000], 50),
    slowGame: translates(["a"], [10_000, 10_000], 500),
    sweep: translates(["a", "b", "b"], [1000, 1e6]),
    tournament: translates(["a", "b", "c"], [1000, 1e6]),
    hugeFleet: translates(["a"], [1e6, 1e6], 0, 100_000),
    longSearch: translates(["a"], [10, 10], 2000),
  }).toEqual({
    longRun: true,
    shortRun: false,
    slowGame: true,
    sweep: true,
    tournament: false,
    hugeFleet: false,
    longSearch: true,
  });
});
