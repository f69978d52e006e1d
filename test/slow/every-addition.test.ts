import { expect, test } from "vitest";
import { run } from "../../dist/index.js";
import { everyAddition, GAMES } from "../language/every-addition.ts";

test.each(Object.keys(GAMES))("every addition to the language, in %s, is the same in WebAssembly", async (ruleset) => {
  const fought = async (wasm) => (await run(everyAddition(ruleset), { battles: 500, threads: 1, wasm })).counts;
  expect(await fought("always")).toEqual(await fought("never"));
});

test("looking ahead through them all beats the policy that it starts from", async () => {
  const edge = async (policy) => (await run(everyAddition("fudge", policy), { battles: 400 })).metrics["edge.Red"];
  const [plain, ahead] = [await edge("keen"), await edge({ extends: "keen", lookAhead: 16 })];
  expect(ahead.low).toBeGreaterThan(plain.high);
});
