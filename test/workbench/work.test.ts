import { readFileSync } from "node:fs";
import fc from "fast-check";
import { zipSync } from "fflate";
import { describe, expect, test } from "vitest";
import { gather } from "../../src/library/gather.ts";
import { validate } from "../../src/library/inspect.ts";
import { memoryHost } from "../../src/library/memory-host.ts";
import { packedIn, packWork, pageHolding, toBase64, unpackWork } from "../../src/library/work.ts";
import { disk } from "../../src/node/disk.ts";
import { nodeHost } from "../../src/node/host.ts";
import { zipped } from "../../src/workbench/files/calls.ts";
import { takeIn } from "../../src/workbench/files/intake.ts";
import { fragmentFor, workInLink } from "../../src/workbench/files/link.ts";
import { pastedFile } from "../../src/workbench/files/use-intake.ts";
import { folderWith } from "../support/files.ts";

const DUEL = readFileSync("scenarios/fudge/frigate-duel.yaml", "utf8");
const hostWith = (files) => memoryHost(new Map([["scenarios/fudge/frigate-duel.yaml", DUEL], ...files]));
const workOf = (files) => ({ main: Object.keys(files)[0], files: new Map(Object.entries(files)) });
const dropped = (files) =>
  Object.entries(files).map(([name, held]) => ({
    name,
    bytes: typeof held === "string" ? new TextEncoder().encode(held) : held,
  }));

const FLEET = "name;class\nMöwe;brig\n";
const SPREAD = {
  "battle.yaml": "include: [frigate-duel, parts/sides.yaml]",
  "parts/sides.yaml": "sides: { Red: { ships: { from: ../../fleet.csv } } }",
  "../fleet.csv": FLEET,
};

const anyWork = fc
  .tuple(
    fc.string({ unit: "binary" }),
    fc.array(fc.tuple(fc.string(), fc.oneof(fc.string({ unit: "binary" }), fc.uint8Array()))),
  )
  .map(([text, others]) => ({
    main: "__proto__",
    files: new Map([...others, ["__proto__", `</script><!--$&$1${text}`]]),
  }));

describe("a work that travels", () => {
  test("comes whole out of a link and out of a page", () => {
    const page = '<script type="application/json" id="work"></script><p>';
    fc.assert(
      fc.property(anyWork, (work) => {
        const copy = pageHolding(pageHolding(page, workOf({ "old.yaml": "" })), work);
        expect(copy.match(/</g)).toHaveLength(3);
        expect(unpackWork(packedIn(copy), "")).toEqual(work);
        expect(workInLink(`file:///a.html${fragmentFor(work)}`)).toEqual(work);
      }),
      { seed: 1, numRuns: 50 },
    );
  });

  test("never opens as another from a link that was cut or changed", () => {
    const work = workOf({ "duel.yaml": DUEL });
    const link = fragmentFor(work);
    let refused = 0;
    for (let at = "#work=".length; at < link.length; at += 7) {
      for (const spoilt of [
        link.slice(0, at),
        `${link.slice(0, at)}${link[at] === "A" ? "B" : "A"}${link.slice(at + 1)}`,
      ]) {
        let opened = work;
        try {
          opened = workInLink(spoilt);
        } catch (error) {
          expect(error.message).toBe("This link is damaged or cut short. Ask for it again.");
          refused++;
        }
        expect(opened).toEqual(work);
      }
    }
    expect(refused).toBeGreaterThan(link.length / 7);
    expect(workInLink(link.replace(/.{70}/g, "$&\n"))).toEqual(work);
  });

  test("is refused if a link unpacks to too much, or is of a later format", () => {
    const huge = toBase64(zipSync({ w: new Uint8Array(6_000_000) }));
    expect(() => workInLink(`#work=${huge.replaceAll("+", "-").replaceAll("/", "_")}`)).toThrow(
      "more than a scenario may",
    );
    const later = packWork(workOf({ "a.yaml": "" })).replace("work/1", "work/2");
    expect(() => unpackWork(later, "This page")).toThrow("This page was made by a later release");
  });
});

describe("gathering", () => {
  test("takes each file that is read, wherever it is, and no other", async () => {
    const file = folderWith({
      "game/battle.yaml": "",
      "game/parts/sides.yaml": SPREAD["parts/sides.yaml"],
      "game/secret.yaml": "not read",
      "fleet.csv": Buffer.from(FLEET, "latin1"),
      "far/rules.yaml": "maxTurns: 7\r\n",
    });
    const text = `include: [frigate-duel, parts\\sides.yaml, ${file("far/rules.yaml")}]`;
    disk.write(file("game/battle.yaml"), text);
    const { work, problems } = await gather(disk, file("game/battle.yaml"));
    expect(problems).toEqual([]);
    expect([...work.files.values()].sort()).toEqual([text, "maxTurns: 7\n", FLEET, SPREAD["parts/sides.yaml"]].sort());
    expect(await validate(hostWith(work.files), work.main)).toEqual(
      await validate(nodeHost(), file("game/battle.yaml")),
    );
  });

  test("refuses a plug-in without running it", async () => {
    const file = folderWith({ "a.yaml": "ruleset: ./game.mjs", "game.mjs": "globalThis.hasRun = true;" });
    const { namesPlugIn, problems } = await gather(disk, file("a.yaml"));
    expect([namesPlugIn, globalThis.hasRun]).toEqual([true, undefined]);
    expect(problems).toMatchObject([{ line: 1, message: expect.stringContaining("is a plug-in, which is a program") }]);
  });
});

describe("dropped files", () => {
  test("are put where the scenario looks for them, in whatever order they come", async () => {
    const flat = { "fleet.csv": FLEET, "sides.yaml": SPREAD["parts/sides.yaml"], "battle.yaml": SPREAD["battle.yaml"] };
    const taken = await takeIn(hostWith, dropped({ ...flat, "other.yaml": DUEL, "prices.csv": "a,b" }));
    expect(taken).toMatchObject({
      isSameWork: false,
      unused: ["other.yaml"],
      sheets: [{ name: "prices.csv", held: "a,b" }],
    });
    expect(taken.work).toEqual(workOf(SPREAD));
  });

  test("supply or replace a file of the scenario in hand", async () => {
    const { "../fleet.csv": _, ...lacking } = SPREAD;
    for (const inHand of [lacking, { ...SPREAD, "../fleet.csv": "old" }]) {
      const taken = await takeIn(hostWith, dropped({ "fleet.csv": FLEET }), workOf(inHand));
      expect(taken).toMatchObject({ isSameWork: true, work: workOf(SPREAD), sheets: [] });
    }
  });

  test("open as a new scenario if the one in hand doesn't read them", async () => {
    const taken = await takeIn(hostWith, dropped({ "other.yaml": DUEL }), workOf(SPREAD));
    expect([taken.isSameWork, taken.work]).toEqual([false, workOf({ "other.yaml": DUEL })]);
  });

  test("may be a zip that was saved, or a copy of the page", async () => {
    const work = workOf(SPREAD);
    const { name, contents } = zipped({ work });
    expect((await takeIn(hostWith, dropped({ [name]: contents }))).work).toEqual(work);
    const page = pageHolding('<script type="application/json" id="work"></script>', work);
    expect((await takeIn(hostWith, dropped({ "copy.html": page }))).work).toEqual(work);
  });

  test.each([
    [{ "photo.png": "x" }, "photo.png: The workbench opens scenarios"],
    [{ "game.js": "x" }, "game.js: This is a program."],
    [{ "fleet.csv": FLEET }, "A sheet belongs to a scenario."],
    [{ "report.html": "<p>" }, "report.html: This page holds no scenario."],
    [{ "a.zip": "not a zip" }, "a.zip: This zip holds no scenario"],
    [{ "a.yaml": new Uint8Array(5_000_001) }, "a.yaml: A file's size is limited"],
    [{ "a.json": '{"format":"broadside/1","kind":"run"}' }, "a.json: "],
  ])("that can't be used are refused by name: %#", async (files, message) => {
    await expect(takeIn(hostWith, dropped(files))).rejects.toThrow(message);
  });

  test("pasted text is a scenario, cells or nothing", () => {
    expect([DUEL, "name\tclass\nHawk\tbrig", "hello"].map((text) => pastedFile(text)?.name)).toEqual([
      "pasted.yaml",
      "pasted.csv",
      undefined,
    ]);
  });
});
