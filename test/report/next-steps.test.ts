import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { report, rules } from "../../dist/index.js";
import { commandText } from "../../src/report/next/commands.ts";
import { nextSteps } from "../../src/report/next/index.ts";
import { MOST, SCALES, USUAL_MOST } from "../../src/report/next/ranges.ts";

const sample = (name: string) => JSON.parse(readFileSync(`test/formats/samples/${name}.json`, "utf8"));
const commands = (result, origin = { scenarios: ["my battle.yaml"] }) =>
  nextSteps(result, origin).flatMap(({ command }) => (command ? [commandText(command)] : []));
const flowed = async (result, options = {}) => (await report(result, options)).replace(/\s+/g, " ");

function withEdge(metrics, value: number, half: number) {
  metrics["edge.Red"] = { value, low: value - half, high: value + half, n: 1000 };
  metrics["edge.Blue"] = { value: -value, low: -value - half, high: half - value, n: 1000 };
}

test.each([
  [0.3, 0.02, "weights 'my battle.yaml' --side Blue"],
  [-0.3, 0.02, "weights 'my battle.yaml' --side Red"],
  [0.01, 0.02, "audit 'my battle.yaml'"],
  [0.01, 0.2, "run 'my battle.yaml' --battles 10000"],
])("an edge of %f ±%f leads to %s", (value, half, command) => {
  const result = { ...sample("1-run"), flags: [] };
  withEdge(result.metrics, value, half);
  expect(commands(result)[0]).toBe(`broadside ${command}`);
});

test("a command keeps the variant, the settings and as much of the play as it can take", () => {
  const kept = ["--variant", "-odd", "--set", "Hawk.guns=Great"];
  const result = {
    ...sample("1-run"),
    seed: 7,
    flags: ["--by", "turns", "--play", "strong", "--budget", "9000", ...kept],
  };
  withEdge(result.metrics, 0, 0.01);
  const [audit, , replay, sheet] = commands(result);
  expect(audit).toBe("broadside audit 'my battle.yaml' --variant=-odd --set Hawk.guns=Great");
  expect(replay).toMatch(/--battle \d+ --seed 7 --variant=-odd --play strong --budget 9000 --set Hawk.guns=Great$/);
  expect(sheet).toBe("broadside sheet 'my battle.yaml' --out sheet.html --variant=-odd --set Hawk.guns=Great");
  expect(nextSteps(result)[0].command.options).toEqual({ variant: "-odd", set: ["Hawk.guns=Great"] });
});

test("a saved result says that its scenario's name is a stand-in", async () => {
  expect(await flowed(sample("1-run"))).toContain("put your own file in place of scenario.yaml");
  expect(await flowed(sample("1-run"), { scenarios: ["duel.yaml"] })).not.toContain("scenario.yaml");
});

test("an interrupted result and a shard are not acted on", () => {
  expect(nextSteps({ ...sample("1-run"), partial: true }).map(({ advice }) => advice)).toEqual([
    expect.stringContaining("interrupted"),
  ]);
  expect(nextSteps(sample("1-shard-1"))).toEqual([{ advice: expect.stringContaining("broadside merge") }]);
});

test.each([
  [0.2, true],
  [0.01, false],
])("a sweep whose fairest edge is %f says that it is still unfair: %s", async (value, isUnfair) => {
  const result = sample("1-sweep");
  for (const [i, { metrics }] of result.points.entries()) withEdge(metrics, value + 0.1 * i, 0.02);
  const text = await flowed(result);
  expect([text.includes("That is still unfair"), text.includes("No value that was tried is fair")]).toEqual([
    isUnfair,
    isUnfair,
  ]);
});

test.each([
  ["met", "The search succeeded", "audit"],
  ["bracketed", "two steps with an even game between them", "weights"],
  ["outOfRange", "ran out of range", "weights"],
  ["nonMonotonic", "more than once", "sweep"],
  ["inconclusive", "undecided", "balance"],
])("balance tells of the status %s in words", async (status, words, kind) => {
  const result = { ...sample("1-balance"), status, possible: status === "inconclusive" ? [[0, 2]] : [] };
  const text = await flowed(result);
  expect([text.includes(words), text.includes("status"), nextSteps(result)[0].command.kind]).toEqual([
    true,
    false,
    kind,
  ]);
});

test.each([
  ["pass", "✓ PASSED", "--update"],
  ["fail", "✗ FAILED", "broadside run"],
  ["inconclusive", "? INCONCLUSIVE", "--max-battles"],
])("a check whose worst verdict is %s opens with %s in every format", async (verdict, banner, advice) => {
  const result = { ...sample("1-check"), flags: [], updated: [] };
  const check = { ...result.checks[0], test: "bounds", variant: null };
  result.checks = [
    { ...check, verdict: "pass" },
    { ...check, verdict },
  ];
  for (const format of ["table", "md", "html"]) expect(await flowed(result, { format })).toContain(banner);
  expect(commands(result).join()).toContain(advice);
});

test.each(["fudge", "carracks", "line-of-battle", "ironclads", "ship-turn"])(
  "no attribute in %s has a ceiling or a scale that a suggested range would miss",
  async (game) => {
    const { rows } = (await rules(game)).sections.find(({ heading }) => heading === "A ship's fields");
    const tight = rows.flatMap(([name, , meaning]) => {
      const most = Number(
        /^[^,]*A whole number from -?\d+ to (\d+)\.$/.exec(meaning.replace(/^.*\. (?=A whole)/, ""))?.[1],
      );
      // weights doesn't try these two.
      return most < USUAL_MOST && !["profile", "masts"].includes(name) ? [[`${game}.${name}`, most]] : [];
    });
    expect(tight.sort()).toEqual(
      Object.entries(MOST)
        .filter(([name]) => name.startsWith(`${game}.`))
        .sort(),
    );
    const scale = SCALES[game] ?? [];
    expect(rows.join()).toContain(scale.length === 0 ? "" : `(${scale[0]} to ${scale.at(-1)}`);
  },
);
