import { chmodSync, existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import { packedIn, unpackWork } from "../../src/library/work.ts";
import { CLI, execute, folderWith, QUICK_ENV } from "../support/files.ts";

function desk(files) {
  const file = folderWith({ ...files, "bin/browser": '#!/bin/sh\necho "$1" > "$0.log"' });
  chmodSync(file("bin/browser"), 0o755);
  const workbench = (words, browser = file("bin/browser")) =>
    execute(process.execPath, [CLI, "workbench", ...words], { cwd: file(), env: { ...QUICK_ENV, BROWSER: browser } });
  const held = (name) => [...unpackWork(packedIn(readFileSync(file(name), "utf8")), name).files.keys()];
  return { file, workbench, held };
}

test("the page is under 4 MB", () => {
  expect(statSync("dist/workbench.html").size).toBeLessThan(4_000_000);
});

test("--out writes the page with the scenario's files, and opens nothing", async () => {
  const { file, workbench, held } = desk();
  expect((await workbench(["armour-from-a-sheet", "--out", "a.html"])).status).toBe(0);
  expect(held("a.html")).toEqual(["armour-from-a-sheet.yaml", "armoured-fleets.csv"]);
  expect(existsSync(file("bin/browser.log"))).toBe(false);
});

test("it opens what it writes, and replaces no page but its own", async () => {
  const { file, workbench } = desk({ "workbench.html": "edits" });
  await workbench([]);
  expect(readFileSync(file("bin/browser.log"), "utf8").trim()).toBe(pathToFileURL(file("workbench-2.html")).href);
  const { status, stderr } = await workbench([], "no-such-browser");
  expect([status, stderr]).toEqual([
    0,
    "Wrote workbench-2.html. No browser could be started, so open it in one yourself.\n",
  ]);
  expect(readdirSync(file()).sort()).toEqual(["bin", "workbench-2.html", "workbench.html"]);
  expect(readFileSync(file("workbench.html"), "utf8")).toBe("edits");
});

test("a scenario with a mistake still opens, but a plug-in is refused", async () => {
  const { file, workbench, held } = desk({ "wrong.yaml": "include: [nowhere]", "plug.yaml": "ruleset: ./game.js" });
  const [wrong, plug] = await Promise.all(
    ["wrong", "plug"].map((name) => workbench([`${name}.yaml`, "--out", `${name}.html`])),
  );
  expect([wrong.status, held("wrong.html")]).toEqual([0, ["wrong.yaml"]]);
  expect(wrong.stderr).toContain("Warning: wrong.yaml:1:11: Can't find");
  expect([plug.status, existsSync(file("plug.html"))]).toEqual([2, false]);
  expect(plug.stderr).toMatch(/^plug.yaml:1:10: "\.\/game\.js" is a plug-in/);
});
