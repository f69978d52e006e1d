import { expect, test } from "vitest";
import * as library from "../../dist/index.js";

const { check, compare, InputError, run, sweep, tournament } = library;

test.each([
  ["run", [], /scenario of run .* missing/],
  ["run", ["chase", 5], /options of run/],
  ["run", ["chase", { set: new Map() }], /"set" .* Map/],
  ["run", ["chase", { shard: "1/2" }], /"shard" .* "1\/2"/],
  ["run", ["chase", { signal: new AbortController() }], /"signal"/],
  ["compare", ["chase", { swap: "no" }], /"swap"/],
  ["weights", ["chase"], /needs the option "side"/],
  ["sweep", ["chase"], /needs the option "vary"/],
  ["balance", ["chase", { vray: "x" }], /needs the option "vary".*"vray"/],
  ["tournament", ["chase", { policies: "a,b" }], /"policies"/],
  ["optimize", ["chase", { side: 0 }], /"side"/],
  ["replay", ["chase", { battle: "1" }], /"battle"/],
  ["check", [[7]], /scenario of check/],
  ["validate", [null], /scenario of validate/],
  ["merge", ["a.json"], /shards of merge/],
  ["merge", [[{}]], /result 1: .* no "format"/],
  ["report", [{}], /given to report: .* no "format"/],
  ["report", [{ format: "broadside/1", kind: "run" }], /given to report/],
  ["report", ["a.json", "md"], /options of report/],
  ["rules", [1], /rule set of rules/],
  ["init", [{}], /rule set of init/],
  ["schema", [[]], /rule set of schema/],
])("%s(%j) is an InputError that names the argument", async (name, given, message) => {
  const error = await Reflect.get(library, name)(...given).catch((thrown) => thrown);
  expect([error instanceof InputError, error.message]).toEqual([true, expect.stringMatching(message)]);
});

test("an unknown option is a warning, with the near name", async () => {
  const { warnings } = await run("chase", { battles: 5, sead: 2 });
  expect(warnings.at(-1)).toBe('Unknown option "sead". Did you mean "seed"? run ignored it.');
});

test("spaces part a list as commas do, but not within a name", async () => {
  const scenario = {
    include: "frigate-duel",
    policies: { "sit tight": { action: "wait" } },
    sides: { Red: { ships: { "Sea Hawk": { class: "sloop" } } } },
  };
  const few = { battles: 2, threads: 1 };
  expect((await tournament(scenario, { ...few, policies: ["gunner sit tight boarder"] })).rows).toEqual([
    "gunner",
    "sit tight",
    "boarder",
  ]);
  expect((await compare(scenario, { ...few, ban: ["action.repair Red.action.barrage"] })).variants).toHaveLength(2);
  const { flags } = await sweep(scenario, { ...few, vary: "maxTurns=3", metric: "turns fate.Sea Hawk.sunk" });
  expect(flags.slice(2)).toEqual(["--metric", "turns", "--metric", "fate.Sea Hawk.sunk"]);
  const baseline = "test/formats/samples/1-baseline.json";
  const drift = (metrics) =>
    check("test/formats/samples/1-scenario.yaml", { ...few, maxBattles: 2, baseline, metrics });
  expect(await drift(["draw turns"])).toEqual(await drift(["draw", "turns"]));
});
