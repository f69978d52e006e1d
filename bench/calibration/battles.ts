// Calibrates whole studies, on scenarios whose odds are known exactly.

import { readFileSync } from "node:fs";
import { openScenario } from "../../src/node/open.ts";
import fightChunk from "../../src/node/worker.ts";
import { Scheduler } from "../../src/run/scheduler.ts";
import { balanceStudy } from "../../src/studies/balance.ts";
import { checkStudies } from "../../src/studies/check.ts";
import { compareStudy } from "../../src/studies/compare.ts";
import type { SimulationOptions } from "../../src/studies/options.ts";
import { runStudy } from "../../src/studies/run.ts";
import { SearchingPlayers } from "../../src/studies/strong-play.ts";
import { Study } from "../../src/studies/study.ts";
import { COVERS, type Finding, Findings, holds, under } from "./findings.ts";

const DUEL = "fudge-house-rules.yaml";
/** Two ships that never get to fight: a house rule draws lots for the winner. */
const LOTTERY = { ruleset: "fudge", sides: { Red: { ships: { Hawk: {} } }, Blue: { ships: { Bear: {} } } } };
const lot = (redWins: string) => ({ on: "roundStart", do: { if: redWins, do: "winner = Red", else: "winner = Blue" } });

const runner = new Scheduler({ threads: 1, capacity: 1, run: fightChunk, close: async () => {} }, undefined, () => {});

/** Opens a scenario once, for studies on many seeds. */
export async function studiesOf(scenario: Record<string, unknown>): Promise<(options: SimulationOptions) => Study> {
  const source = await openScenario(scenario);
  // An empty `set` would check every variant again for each seed.
  return (options) =>
    new Study(
      source,
      "",
      { ...options, set: { maxTurns: 30 } },
      {
        runner,
        reprieve: () => runner,
        strongPlayers: async (study) => new SearchingPlayers(study),
        resume: async () => undefined,
        resumeSearch: async () => undefined,
        expect() {},
      },
    );
}

/** A real duel's intervals, a true claim about it, and what pairing saves. */
export async function duelCoverage(seeds: number): Promise<Finding[]> {
  const exact: { scenario: string; variant: string | null; metrics: Record<string, number> }[] = JSON.parse(
    readFileSync("test/reference/expected.json", "utf8"),
  );
  const truth = (metric: string, variant: string | null = null): number =>
    exact.find((one) => one.scenario === DUEL && one.variant === variant)?.metrics[metric] as number;
  const change = (metric: string): number => truth(metric, "no-fires") - truth(metric);
  const [withFires, without] = [truth("win.Red"), truth("win.Red", "no-fires")];
  const varianceApart = (withFires * (1 - withFires) + without * (1 - without)) / 1000;
  // The claim lies on its very bound, where a true claim is likeliest to fail.
  const study = await studiesOf({
    include: `test/reference/${DUEL}`,
    checks: [{ metric: "win.Red", atLeast: withFires }],
  });
  const found = new Findings();
  let pairing = 0;
  for (let seed = 1; seed <= seeds; seed++) {
    const { baseline, variants } = await compareStudy(study({ seed, battles: 1000 }), { variants: ["no-fires"] });
    const paired = variants[0]?.change["win.Red"];
    found.count("a rate", COVERS, holds(baseline.metrics["win.Red"], withFires));
    found.count("a mean", COVERS, holds(baseline.metrics.turns, truth("turns")));
    found.count("a paired change in a rate", COVERS, holds(paired, change("win.Red")));
    found.count("a paired change in a mean", COVERS, holds(variants[0]?.change.turns, change("turns")));
    pairing += (((paired?.high as number) - (paired?.value as number)) / 1.96) ** 2 / varianceApart / seeds;
    const run = await runStudy(study({ seed: seeds + seed, precision: 0.025 }), {});
    found.count("a rate stopped by precision", COVERS, holds(run.metrics["win.Red"], withFires));
    const stopped = await compareStudy(study({ seed: 2 * seeds + seed, precision: 0.015 }), { variants: ["no-fires"] });
    found.count(
      "a change stopped by precision",
      COVERS,
      holds(stopped.variants[0]?.change["win.Red"], change("win.Red")),
    );
    const checked = study({ seed: 3 * seeds + seed, battles: 250, confidence: 0.99 });
    const { result } = await checkStudies([checked], undefined, { maxBattles: 2000 });
    found.count("check fails a true claim", under(0.01), result.checks[0]?.verdict === "fail");
  }
  return [...found.list(), { name: "battles needed, paired ÷ apart", share: pairing, ...under(1 / 3) }];
}

/** Claims that a mean of rare values is half what it is. The first 200 battles expect 1, 3 or 8 of them. */
export async function falseClaims(seeds: number): Promise<Finding[]> {
  const found = new Findings();
  for (const expected of [1, 3, 8]) {
    const study = await studiesOf({
      ...LOTTERY,
      houseRules: { lot: lot(`d200 <= ${expected}`) },
      metrics: { loot: "if winner == Red then 40 else 0" },
      checks: [{ metric: "loot", atMost: (40 * expected) / 200 / 2 }],
    });
    for (let seed = 1; seed <= seeds; seed++) {
      for (const maxBattles of [200, undefined]) {
        const { result } = await checkStudies([study({ seed, battles: 200, confidence: 0.99 })], undefined, {
          maxBattles,
        });
        const name = `check passes a false claim about ${expected} of 40${maxBattles ? ", in one look" : ""}`;
        found.count(name, under(0.01), result.checks[0]?.verdict === "pass");
      }
    }
  }
  return found.list();
}

/** A dial whose every step moves the edge by 0.4 points, so that 48 to 52 are fair. */
export async function fineDial(seeds: number): Promise<Finding[]> {
  const study = await studiesOf({
    ...LOTTERY,
    params: { luck: 0 },
    houseRules: { lot: lot("d500 <= 200 + params.luck") },
  });
  const found = new Findings();
  for (let seed = 1; seed <= seeds; seed++) {
    for (const [where, range] of Object.entries({ within: "0..100", "at the end of": "0..50" })) {
      const { status, possible = [] } = await balanceStudy(study({ seed, battles: 1000 }), {
        vary: `params.luck=${range}`,
      });
      const isPossible = possible.some(([first, last]) => Number(first) <= 52 && Number(last) >= 48);
      const fair = `the fair steps ${where} a fine dial`;
      found.count(`balance denies ${fair}`, under(0.05), status !== "met" && status !== "inconclusive");
      found.count(`balance rules out ${fair}`, under(0.05), !isPossible);
    }
  }
  return found.list();
}

/** Ten rules that each add a die to a sum whose last two digits pick the winner. Each changes the luck and not the odds. */
export async function idleRules(seeds: number): Promise<Finding[]> {
  const names = Array.from({ length: 10 }, (_, i) => `idle-${i + 1}`);
  const study = await studiesOf({
    ...LOTTERY,
    counters: { drawn: { per: "battle" } },
    houseRules: {
      ...Object.fromEntries(names.map((name) => [name, { on: "roundStart", do: "drawn += d100" }])),
      lot: lot("drawn % 100 < 50"),
    },
    metrics: { lastDigit: "drawn % 10" },
  });
  const found = new Findings();
  for (let seed = 1; seed <= seeds; seed++) {
    const { variants } = await compareStudy(study({ seed, battles: 250 }), { variants: names });
    // Whether a rule fired is the one thing that it does change.
    const changes = variants.flatMap(({ change }) =>
      Object.entries(change).filter(([name]) => !name.startsWith("fired.")),
    );
    found.count(
      "any star among ten rules that do nothing",
      under(0.05),
      changes.some(([, one]) => one.significant),
    );
  }
  return found.list();
}
