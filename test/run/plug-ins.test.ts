import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { broadside, folderWith } from "../support/files.ts";

const RISK = readFileSync("examples/risk.js", "utf8");
const scenario = (module) =>
  `ruleset: ./${module}\nsides: { Attack: { ships: { A: {} } }, Defence: { ships: { D: {} } } }`;

test.each(["risk.js", "risk.ts"])("%s, in a folder with no install, matches Risk's exact odds", async (module) => {
  const file = folderWith({ [module]: RISK, "s.yaml": scenario(module) });
  const { stdout, stderr } = await broadside(
    "sweep",
    file("s.yaml"),
    "--vary",
    "A.armies=1,3,5,10",
    "--vary",
    "D.armies=1,2,5,10",
    "--battles",
    "40000",
    "--format",
    "json",
  );
  expect(stdout, stderr).not.toBe("");
  for (const [i, exact] of [0.416667, 0.655954, 0.506203, 0.567593].entries()) {
    expect(Math.abs(JSON.parse(stdout).points[5 * i].metrics["win.Attack"].value - exact)).toBeLessThan(
      4.5 * Math.sqrt((exact * (1 - exact)) / 40_000),
    );
  }
});

test.each([
  ['throw new Error("oops");', /"risk" failed in battle 0: Error: oops/],
  ["process.exit(1);", /A worker died/],
  ["for (;;);", /no answer in 2 seconds/],
])("a plug-in that does %s ends the run with status 3", async (code, message) => {
  const file = folderWith({
    "risk.js": RISK.replace("function playTurn() {", `$& ${code}`),
    "s.yaml": scenario("risk.js"),
  });
  const timeout = code.startsWith("for") ? "2" : "60";
  expect(await broadside("run", file("s.yaml"), "--threads", "1", "--timeout", timeout)).toEqual({
    status: 3,
    stdout: "",
    stderr: expect.stringMatching(message),
  });
});
