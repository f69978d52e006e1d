import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { compare, report } from "../../dist/index.js";
import { folderWith } from "../support/files.ts";

test("after a battle is handed back, an arm keeps the variables that were prepared for it", async () => {
  const risk = readFileSync("examples/risk.js", "utf8")
    .replace("rules.attackDice, attack", "prepared, attack")
    .replace("function playTurn() {", "let prepared = 0; $& if (battle.turn === 11 && new Set([1]).has(1)) return;")
    .replace("{ playTurn,", "$& prepare() { prepared = rules.attackDice; },");
  const scenario = `ruleset: ./risk.js
sides: { Attack: { ships: { A: { armies: 9 } } }, Defence: { ships: { D: { armies: 9 } } } }
variants: { fewer: { rules.attackDice: 2 }, more: { rules.attackDice: 5 } }`;
  const file = folderWith({ "risk.js": risk, "s.yaml": scenario })("s.yaml");
  const fight = async (wasm) => report(await compare(file, { battles: 600, threads: 1, wasm }), { format: "json" });
  expect(await fight("always")).toBe(await fight("never"));
});
