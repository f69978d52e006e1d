import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { InspectedClosures } from "../../src/run/closures.ts";
import { Translator } from "../../src/wasm/translator.ts";
import { folderWith } from "../support/files.ts";
import { bothWays } from "./translate.ts";

/** Runs the example plug-in with more code in it. Each line that ends in a comment should be reported in those words. */
function reportOn(file, declarations, code) {
  const plugIn = readFileSync("examples/risk.js", "utf8").replace(
    "function playTurn() {",
    `${declarations}\n$&\n${code}\n`,
  );
  const scenario = `ruleset: ./${file}\nsides: { Attack: { ships: { A: { armies: 9 } } }, Defence: { ships: { D: { armies: 9 } } } }`;
  const path = folderWith({ [file]: plugIn, "s.yaml": scenario });
  const flags = ["--battles", "200", "--threads", "1", "--wasm", "always"];
  const message = spawnSync(process.execPath, ["dist/cli.js", "run", path("s.yaml"), ...flags]).stderr.toString();
  const expected = plugIn.split("\n").flatMap((line, index) => {
    const words = / \/\/ gap: (.*)/.exec(line)?.[1];
    return words === undefined ? [] : [`${file}:${index + 1}: ${words}`];
  });
  expect(message).not.toContain("replay");
  expect(message.match(/risk\.[jt]s:\d+: .*/g), message).toEqual(expected);
}

test("what only shows in a battle is named, with its line", () =>
  reportOn(
    "risk.js",
    `const bonuses = [0, 1];
    const bonusFor = (turn) =>
      bonuses[turn] ?? 0; // gap: an index outside the array`,
    `if (battle.turn === 2 && battle.sides[0].ships[0].armies === 7)
       bonuses[battle.turn / 4]; // gap: a fraction where a whole number is needed
     if (battle.turn > 2) bonusFor(battle.turn);`,
  ));

test.each([
  ["risk.js", ""],
  ["risk.ts", "interface Unused {\n  n: number;\n}\ntype Other = Unused;"],
])("every gap in %s is named at once, with its line", (file, types) =>
  reportOn(
    file,
    `${types}
    const seen = new Set([1]);
    function largest(sides) {
      return Math.max(...sides); // gap: spreading with ...
    }`,
    `const copies = battle.sides
       .map((side) => side); // gap: calling map()
     const [first] = copies;
     if (first.ships.length > largest(battle.sides)) {
       for (const key in first) return; // gap: a for…in loop
     }
     for (const n of seen) // gap: going through what is not an array, such as a Map or a Set
       if (\`\${n}\` === "") return; // gap: making a text`,
  ),
);

test("what follows from a gap is not a gap", () => {
  const { translator } = bothWays(`const xs = [1], o = { n: 0 }, twice = (n) => 2 * n;
    function f(a) { let ys = xs.slice(a); const { length } = ys; if (a) ys = xs; o.n = twice(length); return o.n + ys[0]; }`);
  expect(new Set(translator.allGaps().map(({ what }) => what))).toEqual(new Set(["calling slice()"]));
});

test("a function that is called out runs in JavaScript each time", () => {
  const heard = [];
  const halve = (n) => heard.push(n) && n / 2;
  const beat = () => void heard.push("beat");
  const entry = (n) => {
    for (let i = 0; i < 2; i++) beat();
    halve(halve(n) + 1);
  };
  const calledOut = new Map([
    [halve, "a number"],
    [beat, "nothing"],
  ]);
  const translation = new Translator(entry, new InspectedClosures(), calledOut).translate();
  translation.load();
  translation.run(5);
  expect(heard).toEqual(["beat", "beat", 5, 3.5]);
});
