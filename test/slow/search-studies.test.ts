import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { describe, expect, test } from "vitest";
import { audit, check, compare, merge, optimize, replay, report, run, sweep } from "../../dist/index.js";
import { foreteller } from "../../src/cli/progress.ts";
import { starredBeyondGaps } from "../../src/studies/gaps.ts";
import { broadside, folderWith } from "../support/files.ts";

const DUEL = resolve("test/reference/best-play-even.yaml");
const SMALL = { budget: 60_000, battles: 2000, threads: 1 };

/** Aborts once so many battles have been fought. */
function interruptedAfter(battles) {
  const stop = new AbortController();
  return { signal: stop.signal, onProgress: ({ done }) => done > battles && stop.abort() };
}

describe("optimize", () => {
  test("finds the long range that wins sister-frigates, and its policy gives the figures that it reports", async () => {
    const result = await optimize("sister-frigates", { side: "British", budget: 40_000, battles: 2000 });
    expect(result.change["edge.British"].low).toBeGreaterThan(0.3);
    expect(result.lines.find(({ isChief }) => isChief).decision).toBe("standOff");
    const again = await run("sister-frigates", { battles: 2000, set: { "British.policy": result.policy } });
    expect(again.metrics).toEqual(result.after.metrics);
  });

  test("that finds nothing rules nothing out", async () => {
    const fixed = { include: DUEL, houseRules: { fixed: { on: "battleStart", do: "winner = Blue" } } };
    const text = await report(await optimize(fixed, { side: "Red", ...SMALL }), { width: 1000 });
    expect(text).toContain("found no surely better policy for Red. That doesn't show that there is none");
    expect(text).not.toContain("ruled out");
  });

  test("rejects when it is aborted, unless the best so far is asked for", async () => {
    const options = { side: "Red", budget: 1e9, battles: 1e9 };
    await expect(optimize(DUEL, { ...options, ...interruptedAfter(1000) })).rejects.toThrow(/abort/i);
    const result = await optimize(DUEL, { ...options, ...interruptedAfter(100_000), bestSoFar: true });
    expect(result).toMatchObject({ partial: true, stoppedBy: "interrupt" });
    expect(result.lines.length).toBeGreaterThan(0);
  });

  test("refuses a side that looks ahead, and names a house rule that fails only under other play", async () => {
    const set = { "Blue.policy": "look-ahead" };
    await expect(optimize(DUEL, { side: "Red", set })).rejects.toThrow('"look-ahead" looks ahead, which is too slow');
    const file = folderWith({
      "trap.yaml": `include: ["${DUEL}"]\nhouseRules:\n  trap:\n    modify: damage\n    if: track == guns\n    add: 1 / (turn - turn)\n`,
    });
    await expect(optimize(file("trap.yaml"), { side: "Red", ...SMALL })).rejects.toThrow(
      /trap\.yaml:6:\d+: In a battle of the search, house rule "trap" stopped: division by zero/,
    );
  });
});

describe("audit", () => {
  test("gives the same bytes on any threads, with or without WebAssembly, and measures on the seed's dice", async () => {
    const plain = await audit(DUEL, { ...SMALL, wasm: "never" });
    expect(JSON.stringify(await audit(DUEL, { ...SMALL, threads: 2, wasm: "always" }))).toBe(JSON.stringify(plain));
    expect(plain.asWritten.metrics).toEqual((await run(DUEL, { battles: SMALL.battles })).metrics);
    const set = { "Blue.policy": plain.exploits.Blue.policy };
    expect(plain.exploits.Blue.metrics).toEqual((await run(DUEL, { battles: SMALL.battles, set })).metrics);
    expect(plain.unused).toContain("action.board");
    expect(plain.unused).not.toContain("action.attack");
  });

  test("saves a file that gives its strong play, for ships with policies and classes too, and that can be audited", async () => {
    const file = folderWith({
      "fleet.yaml": `ruleset: fudge
rules: { startRange: cannon }
classes: { hunter: { class: sloop, policy: gunner } }
sides:
  Red: { policy: { aim: crew }, ships: { Hawk: { class: frigate }, Tender: { class: brig, policy: runner } } }
  Blue: { ships: { Wolf: { class: hunter, count: 2 } } }`,
      "both.yaml": "include: [fleet.yaml, strong.yaml]",
    });
    const words = ["--budget", "60k", "--battles", "1000", "--format", "json"];
    const { stdout, stderr } = await broadside("audit", file("fleet.yaml"), ...words, "--save", file("strong.yaml"));
    expect(stderr).toContain("These ships kept their own policies: Tender.");
    const { strong } = JSON.parse(stdout);
    expect((await run(file("both.yaml"), { battles: 1000 })).metrics).toEqual(strong.metrics);
    const again = await audit(file("both.yaml"), { budget: 5000, battles: 1000 });
    expect(again.asWritten.metrics).toEqual(strong.metrics);
    expect(Object.keys(again.strong.policies).filter((name) => name in strong.policies)).toEqual([]);

    const before = readFileSync(file("fleet.yaml"), "utf8");
    expect((await broadside("audit", file("fleet.yaml"), "--save", file("fleet.yaml"))).status).toBe(2);
    expect(readFileSync(file("fleet.yaml"), "utf8")).toBe(before);
  });

  test("finds the even mix of a guessing game, where taking turns to answer would go round for ever", async () => {
    const pennies = {
      include: "sister-sloops",
      sides: { Red: { policy: { order: "stop" } }, Blue: { policy: { order: "stop" } } },
      houseRules: {
        judge: {
          on: "roundEnd",
          do: "winner = if (Hotspur.order == stop) == (Rival.order == stop) then Red else Blue",
        },
      },
    };
    const { asWritten, exploits, strong, gap } = await audit(pennies, { budget: 200_000, battles: 4000 });
    expect([asWritten, exploits.Blue].map(({ metrics }) => metrics["edge.Red"].value)).toEqual([1, -1]);
    expect(Math.abs(strong.metrics["edge.Red"].value)).toBeLessThan(0.07);
    for (const mix of Object.values(strong.mix)) expect(Object.values(mix)).toEqual([0.5, 0.5]);
    expect(gap).toBeLessThan(0.1);
  });

  test("works on a plug-in, and is told in every format, from a saved file too", async () => {
    const scenario = {
      ruleset: resolve("examples/risk.js"),
      sides: {
        Attacker: { policy: { dice: 1 }, ships: { A: { armies: 5 } } },
        Defender: { ships: { D: { armies: 4 } } },
      },
    };
    const result = await audit(scenario, SMALL);
    expect(result.exploits.Attacker.change["edge.Attacker"].low).toBeGreaterThan(0.3);
    const file = folderWith({ "audit.json": await report(result, { format: "json" }) });
    for (const format of ["table", "md", "html"])
      expect(await report(file("audit.json"), { format, width: 1000 })).toMatch(/Attacker can make it \d\d–\d\d/);
    expect(await report(file("audit.json"), { format: "csv" })).toMatch(/,strong,gap,/);
  });

  test.each([0, 150_000])("reports the best so far when it is interrupted after %d battles", async (battles) => {
    const result = await audit(DUEL, { budget: 1e9, battles: 1e9, ...interruptedAfter(battles) });
    expect(result).toMatchObject({ partial: true, gap: null, unused: [] });
    expect(result.exploits.Red.lines.length > 0).toBe(battles > 0);
    const text = await report(result, { width: 1000 });
    expect(text).toMatch(/interrupted before/);
    expect(text).not.toMatch(/strong play/i);
    expect(/Decision +When +Answer/.test(text)).toBe(battles > 0);
  });
});

describe("--play strong", () => {
  const options = { play: "strong", ...SMALL, budget: 200_000, battles: 10_000 };

  test("finds that an option which no policy mentions is worth taking, and that a useless one is not", async () => {
    const option = (name, baseDamage) => ({
      enabled: false,
      option: "action",
      name,
      like: "attack",
      if: "side == Red",
      with: { baseDamage },
    });
    const scenario = { include: DUEL, houseRules: { heavy: option("double", 3), light: option("pebbles", 0) } };
    const result = await compare(scenario, { ...options, variants: ["heavy", "light"] });
    const [heavy, light] = result.variants;
    expect(heavy.metrics["chosen.Red.action.double"].value).toBeGreaterThan(0.5);
    expect(heavy.change["edge.Red"]).toMatchObject({ significant: true, low: expect.toSatisfy((low) => low > 0.1) });
    expect(light.metrics["chosen.Red.action.pebbles"].max).toBe(0);
    expect(light.change["edge.Red"].significant).toBe(false);
    expect(result.play.map(({ name }) => name)).toEqual(["baseline", "with heavy", "with light"]);
    const text = await report(result, { width: 1000 });
    expect(text).toContain("The intervals cover the dice");
    expect(text).not.toContain("ruled out");
    expect(text).toMatch(/takes the option "double".*never takes the option "pebbles"/s);
  });

  test("stars no change that is smaller than the gaps", () => {
    const starOf = (value, gaps) =>
      starredBeyondGaps(
        { edge: { value, significant: true } },
        gaps.map((gap) => ({ gap })),
      ).edge.significant;
    expect([starOf(-0.06, [0.02, 0.03]), starOf(0.04, [0.02, 0.03]), starOf(0.9, [0, null])]).toEqual([
      true,
      false,
      false,
    ]);
  });

  test("shards merge to the bytes of one run, whose battles can be replayed", async () => {
    const strong = { play: "strong", ...SMALL, budget: 20_000 };
    const whole = await run(DUEL, strong);
    const shards = await Promise.all([1, 2].map((index) => run(DUEL, { ...strong, shard: { index, of: 2 } })));
    expect(JSON.stringify(await merge(shards))).toBe(JSON.stringify(whole));
    const plainShard = await run(DUEL, { battles: SMALL.battles, shard: { index: 2, of: 2 } });
    await expect(merge([shards[0], plainShard])).rejects.toThrow("another scenario");
    const longest = await replay(DUEL, { ...strong, battle: whole.examples.longest });
    expect(longest.turns).toBe(whole.metrics.turns.max);
  });

  test("searches for each point of a sweep, and lets a check fail that the written policies pass", async () => {
    const strong = { play: "strong", ...SMALL, budget: 40_000 };
    const { play } = await sweep(DUEL, { ...strong, vary: "Hawk.guns=Fair,Great" });
    expect(play.map(({ name }) => name)).toEqual(["Hawk.guns=Fair", "Hawk.guns=Great"]);
    const scenario = { include: DUEL, checks: [{ metric: "chosen.Red.risk.no", atMost: 0.2 }] };
    expect((await check(scenario, { battles: 2000 })).checks[0].verdict).toBe("pass");
    expect((await check(scenario, strong)).checks[0].verdict).toBe("fail");
  });

  test("refuses another way of playing, and a budget without it", async () => {
    await expect(run(DUEL, { play: "strnog" })).rejects.toThrow('Did you mean "strong"?');
    await expect(run(DUEL, { budget: 5000 })).rejects.toThrow("--budget goes with --play strong");
  });
});

test("a long study says once how long it will take, by its pace after warming up, and a short one says nothing", () => {
  const sayings = (total) => {
    const said = [];
    const listen = foreteller((text) => said.push(text));
    for (let seconds = 0; seconds < 20; seconds++) listen({ done: 1000 * Math.max(0, seconds - 3), total }, seconds);
    return said;
  };
  expect(sayings(605_000)).toEqual([expect.stringContaining("about 10 min more")]);
  expect(sayings(20_000)).toEqual([]);
});
