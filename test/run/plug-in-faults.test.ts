import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import { broadside, execute, folderWith, QUICK_ENV } from "../support/files.ts";

const RISK = readFileSync("examples/risk.js", "utf8");
const built = (entry) => pathToFileURL(resolve(`dist/${entry}.js`)).href;
const scenario = (module) =>
  `ruleset: ./${module}\nsides: { Attack: { ships: { A: {} } }, Defence: { ships: { D: {} } } }`;

/** Risk with each text replaced. A comment marks the line to blame. */
function edited(...edits) {
  let source = RISK;
  for (let i = 0; i < edits.length; i += 2) {
    expect(source).toContain(edits[i]);
    source = source.replace(edits[i], edits[i + 1]);
  }
  return source;
}
const inTurn = (code, ...more) => edited("  events.attacked", `  ${code}\n$&`, ...more);
const withRules = (code) => edited("{ playTurn,", `{ playTurn,\n${code},\n`);

/** Replays a battle of each plug-in, all in one process of plain Node. Gives each one's error or metrics. */
async function replayAll(plugIns) {
  const files = plugIns.flatMap((modules, i) => [
    ...Object.entries(modules).map(([name, text]) => [`${i}/${name}`, text]),
    [`${i}/s.yaml`, scenario(Object.keys(modules)[0])],
  ]);
  const file = folderWith({ "package.json": '{ "type": "commonjs" }', ...Object.fromEntries(files) });
  const program = `import { replay } from "${built("index")}";
    const all = [];
    for (let i = 0; i < ${plugIns.length}; i++)
      all.push(await replay(i + "/s.yaml").then(({ values }) => values, (error) => error.name + ": " + error.message));
    console.log(JSON.stringify(all));`;
  const options = { cwd: file(), env: QUICK_ENV };
  const { stdout, stderr } = await execute(process.execPath, ["--input-type=module", "-e", program], options);
  expect(stderr).toBe("");
  return JSON.parse(stdout);
}

async function expectBlamed(cases) {
  const plugIns = cases.map(([modules]) => (typeof modules === "string" ? { "risk.js": modules } : modules));
  for (const [i, error] of (await replayAll(plugIns)).entries()) {
    const [name, text] = Object.entries(plugIns[i]).find(([, source]) => source.includes("/*!*/"));
    const line = text.slice(0, text.indexOf("/*!*/")).split("\n").length;
    expect.soft(error).toMatch(new RegExp(`^ProductError: .*${i}.${name}:${line}\\b`));
    expect.soft(error).toContain(cases[i][1]);
    expect.soft(error).not.toMatch(/dist|plugin=/);
  }
}

test("strict battles name the line of a slip that would give wrong figures", async () => {
  await expectBlamed([
    [edited("Fate.captured);", "Fate.destroyed); /*!*/"), "Fate.destroyed is not declared. Choose from: fighting"],
    [edited("Fate.captured);", '"sunk"); /*!*/'), 'given "sunk" as the fate'],
    [edited("Fate.captured);", "9); /*!*/"), "given 9 as the fate"],
    [inTurn("if (defender.fate === Fate.snuk) return; /*!*/"), 'Did you mean "sunk"?'],
    [edited("Track.armies, lost, by);", "3, lost, by); /*!*/"), "given 3 as the track"],
    [edited("Track.armies, lost, by);", "Track.armies, lost / 2, by); /*!*/"), "given 0.5 as the amount"],
    [edited("Track.armies, lost, by);", "Track.armies); /*!*/"), "given undefined as the amount"],
    [edited("recordDamage(ship, Track.armies, lost, by);", "recordDamage(ship.side, 0, 1); /*!*/"), "as the victim"],
    [edited("ship.armies);", "ship.armys); /*!*/"), 'ship.armys is not declared. Did you mean "armies"?'],
    [inTurn("if (attacker.luck > 2) return; /*!*/"), "ship.luck is not declared"],
    [inTurn("if ((attacker.armeis ?? 0) > 9) return; /*!*/"), "ship.armeis is not declared"],
    [inTurn("attacker.armes = 1; /*!*/"), "ship.armes is not declared"],
    [inTurn("attacker.sunk = true; /*!*/"), "ship.sunk is not declared"],
    [inTurn("attacker.morale -= 1; /*!*/"), "ship.morale is not declared"],
    [inTurn("if (attacker.start.army > 9) return; /*!*/"), "ship.start.army is not declared"],
    [inTurn("if (battle.round > 9) return; /*!*/"), "battle.round is not declared"],
    [edited("rules.attackDice, attack),", "rules.atackDice, attack), /*!*/"), 'Did you mean "attackDice"?'],
    [inTurn("attacker.armies += 0.25; /*!*/"), "ship.armies is set to 3.25, but must be a whole number"],
    [inTurn("attacker.armies += attack[9]; /*!*/"), "ship.armies is set to NaN"],
    [inTurn("defender.fate = Fate.sunk; /*!*/"), "Call battle.setFate"],
    [inTurn("battle.over = true; /*!*/"), "battle.over can't be assigned"],
    [inTurn("if (Math.random() < 0.1) return; /*!*/"), "Math.random() would make a battle differ"],
    [inTurn("if (Date.now() % 2) return; /*!*/"), "Date.now()"],
    [inTurn("if (new Date().getDay() === 0) return; /*!*/"), "new Date()"],
    [inTurn("rolls.armyRoll.roll(attacker.index, defender); /*!*/"), "armyRoll.roll is given 0 as self"],
    [inTurn("attacker.fought = (attacker.fought ?? 0) + 1; /*!*/ if (attacker.fought % 7 < 2) return;"), "as state"],
    [
      withRules('metrics: { ship: { half: { kind: "quantity", about: "", read: (ship) => ship.armies / 7 } } } /*!*/'),
      'The metric "half" gives 0.',
    ],
    [
      inTurn(
        "decisions.stance.perform(2, attacker); /*!*/",
        "  decisions: {",
        '$& stance: { kind: "option", who: "ship", options: words("stance", ["a", "b"]), fallback: "a", about: "" },',
      ),
      "stance.perform is given 2 as the option",
    ],
  ]);
});

test("a variable of the module that lasts from battle to battle is caught", async () => {
  const [error] = await replayAll([{ "risk.js": `let turns = 0;\n${inTurn("if (++turns % 7 < 2) return;")}` }]);
  expect(error).toContain("fought again on the same dice");
});

const [HEAD, TAIL] = RISK.split(/(?=function firstFighting)/);
const SHARED = "battle, rules, rolls, decisions, events, attack, defence, vocabulary, Track";
const twoFiles = (main, other, specifier, edit = (text) => text) => ({
  [main]: `import { defineRuleSet, Fate } from "broadside-sim/ruleset";\nimport { ${SHARED} } from "${specifier}";\n${TAIL}`,
  [other]: edit(`${HEAD}export { ${SHARED} };`),
});
const TYPED = `enum Kind {
  Land = 2,
  Sea,
}
interface Sized { size: number }
class Box implements Sized {
  constructor(readonly size: number) {}
}
namespace Dice {
  export const most: number = new Box(Kind.Sea).size;
}
`;

test("any other fault has its file and line too", async () => {
  const onVocabulary = ["defineVocabulary({", "$& /*!*/"];
  await expectBlamed([
    [inTurn("const = 1; /*!*/"), "SyntaxError"],
    [{ "risk.mjs": inTurn("let pairs; /*!*/") }, "already been declared"],
    [{ "risk.ts": TYPED + inTurn("const x: = 1; /*!*/") }, "SyntaxError"],
    [{ "risk.ts": TYPED + inTurn("attacker.ship.armies--; /*!*/") }, "ship.ship is not declared"],
    [{ "risk.ts": TYPED + inTurn('throw new RangeError("oops"); /*!*/') }, "in battle 0: RangeError: oops"],
    [twoFiles("risk.js", "words.js", "./words.js", (text) => `${text}\nif (; /*!*/`), "SyntaxError"],
    [twoFiles("risk.ts", "words.ts", "./words", (text) => `${text}\nmissing(); /*!*/`), "missing is not defined"],
    [edited("Fate, fact, integer, words } from", "Fate, fact, integer, words, wrods } /*!*/ from"), "wrods"],
    [`\nimport "./nowhere.js"; /*!*/\n${RISK}`, "Cannot find module"],
    [`\nimport x from "not-installed"; /*!*/\n${RISK}`, "Cannot find package"],
    [edited("integer({ min: 1 })", "integer", ...onVocabulary), "ship.fields.armies.type must be a type"],
    [edited('who: "pair"', 'who: "ships"', ...onVocabulary), "rolls.armyRoll.who must be one of"],
    [edited("tracks: Track", 'tracks: ["armies"]', ...onVocabulary), "tracks must be made by words()"],
    [edited("{ playTurn,", "{ playTurn, /*!*/ startBatle() {},"), 'Did you mean "startBattle"?'],
    [withRules("check() { battle.ships[5].armies; } /*!*/"), "failed to set up: TypeError"],
  ]);
});

const withArmies = (head, others = {}) => ({
  "risk.ts": `${head}\n${edited("default: 3,", "default: n,")}`,
  ...others,
});

test("harmless idioms, missing defaults and any layout of files all fight the same battle", async () => {
  const [expected, ...others] = await replayAll([
    ...[
      RISK,
      inTurn("attacker.note = pairs; if (battle.turn > 99) battle.log?.say(attacker.note);"),
      inTurn("attacker.scratch = pairs;\nif (attacker.scratch > 9) return;"),
      inTurn("if ((attacker.luck ?? 0) > 0 || attacker.heroes?.length || typeof battle.fog === 'number') return;"),
      inTurn("if (attacker.heroes && attacker.heroes.length) return;"),
      inTurn("const {\n luck = 0,\n } = attacker;\n const fog = battle.fog\n ?? 0;\n if (luck + fog) return;"),
      inTurn("const luck = attacker.luck;\n if (luck !== undefined) return;"),
      `import { inspect } from "node:util";\n${inTurn("inspect(attacker);")}`,
      edited("{ playTurn,", "{ checks: [], helper: playTurn, playTurn() { this.helper(); },"),
      inTurn("attacker.armies += 0.5; attacker.armies = Math.floor(attacker.armies);"),
      inTurn("battle.recordDamage(attacker, Track.armies, -0.5, null); if (attacker.cost !== 0) return;"),
      `let cached;\n${inTurn("cached ??= battle.ships; if (cached !== battle.ships) return;")}`,
      edited(/ {2}rules: \{.*?\n {2}\},\n/s.exec(RISK)[0], "", "rules.attackDice", "3", "rules.defendDice", "2"),
    ].map((source) => ({ "risk.js": source })),
    twoFiles("risk.js", "lib/words.js", "./lib/words.js"),
    twoFiles("risk.mjs", "words.mjs", "./words.mjs"),
    twoFiles("risk.ts", "words.ts", "./words.js"),
    twoFiles("risk.mts", "words/index.ts", "./words"),
    { "risk.ts": TYPED + edited("default: 3, about", "default: Dice.most, about") },
    { "risk.ts": `import { n } from "./n.json";\n${edited("default: 3,", "default: n,")}`, "n.json": '{"n":3}' },
    withArmies(`namespace A.B { export const n = 1; }
      namespace A { export namespace C { export enum E { one = 1 } } }
      enum K { one = 1 }
      namespace K { export const get = () => K.one; }
      const n = A.B.n + A.C.E.one + K.get();`),
    withArmies('import { n } from "@lib/n";', {
      "tsconfig.json": '{ /* shared */ "extends": "./config/base", }',
      "config/base.json": '{ "compilerOptions": { "paths": { "@lib/*": ["../lib/*"] } } }',
      "lib/n.ts": "export const n: number = 3;",
    }),
    withArmies('import one from "dep/one"; import two from "./two.cts"; const n = one + two;', {
      "node_modules/dep/one.js": "module.exports = 1;",
      "two.cts": "module.exports = 2 as number;",
    }),
    { "risk.js": `import n from "./n.js";\n${edited("default: 3,", "default: n,")}`, "n.js": "module.exports = 3;" },
  ]);
  expect(expected.turns).toBeGreaterThan(0);
  for (const [i, values] of others.entries()) expect.soft(values, `plug-in ${i + 1}`).toEqual(expected);
});

test("a run is vetted too, and ends with status 3", async () => {
  const file = folderWith({ "risk.js": edited("Fate.captured", "Fate.destroyed"), "s.yaml": scenario("risk.js") });
  expect(await broadside("run", file("s.yaml"), "--threads", "1")).toEqual({
    status: 3,
    stdout: "",
    stderr: expect.stringMatching(
      /^.{0,12}The rule set "risk" has a mistake at \S+risk.js:\d+: Fate.destroyed[^\n]*\n$/,
    ),
  });
});

test("a note that nothing reads is a warning", async () => {
  const file = folderWith({ "risk.js": inTurn("attacker.lastPairs = pairs;"), "s.yaml": scenario("risk.js") });
  const { stdout } = await broadside("run", file("s.yaml"), "--battles", "9", "--threads", "1", "--format", "json");
  expect(JSON.parse(stdout).warnings).toEqual([expect.stringMatching(/^risk.js:\d+: ship.lastPairs is set, but/)]);
});

test("look-ahead refuses a plug-in whose battles it can't put back, and plays one whose it can", async () => {
  const tiring = inTurn(
    "fought = battle.turn === 1 ? 1 : fought + 1; if (fought === 3) attack[0] = 0;",
    "function firstFighting",
    "let fought = 0;\n$&",
  );
  const file = folderWith({
    "risk.js": RISK,
    "tiring.js": tiring,
    "s.yaml": scenario("risk.js"),
    "t.yaml": scenario("tiring.js"),
  });
  const fight = (name, ...flags) => broadside("run", file(name), "--battles", "9", "--threads", "1", ...flags);
  const ahead = ["--set", "Attack.policy=look-ahead"];
  const [sound, plain, leaky] = await Promise.all([
    fight("s.yaml", ...ahead),
    fight("t.yaml"),
    fight("t.yaml", ...ahead),
  ]);
  expect([sound.status, plain.status, leaky.status]).toEqual([0, 0, 3]);
  expect(leaky.stderr).toContain("can't be played with lookAhead");
});

test.each(["never", "always"])("recordDamage needs no attacker, with --wasm %s", async (wasm) => {
  const file = folderWith({ "risk.js": edited("lost, by);", "lost);"), "s.yaml": scenario("risk.js") });
  const flags = ["--battles", "50", "--threads", "1", "--wasm", wasm, "--format", "json"];
  const { stdout, stderr } = await broadside("run", file("s.yaml"), ...flags);
  expect(stdout, stderr).not.toBe("");
  const { metrics } = JSON.parse(stdout);
  expect([metrics["damageDealt.A"].max, metrics["damageTaken.D"].max]).toEqual([0, 3]);
});

test("the conformance suite fights strict battles", async () => {
  const file = folderWith({
    "risk.mjs": inTurn("if ((attacker.luck ?? 0) + attacker.atack > 9) return;").replace(
      "broadside-sim/ruleset",
      built("ruleset"),
    ),
    "s.yaml": scenario("risk.mjs"),
    "main.mjs": `import { conformanceChecks } from "${built("testing")}";
      import risk from "./risk.mjs";
      for (const { run } of conformanceChecks(risk, { scenarios: ["s.yaml"], battles: 4 })) run();`,
  });
  const { stderr } = await execute(process.execPath, ["main.mjs"], { cwd: file(), env: QUICK_ENV });
  expect(stderr).toMatch(/has a mistake at \S+risk.mjs:\d+: ship.atack is not declared/);
});
