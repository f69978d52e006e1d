import { describe, expect, test } from "vitest";
import { run } from "../../dist/index.js";
import { convoy, mirror } from "../rulesets/blank/games.ts";

describe.each(["hex", "open"])("on a map of kind %s", (kind) => {
  test("WebAssembly fights the battles that JavaScript does", async () => {
    const fight = (wasm) => run(convoy(kind), { battles: 200, threads: 1, wasm });
    const [translated, plain] = [await fight("always"), await fight("never")];
    expect(plain.metrics["fired.crash"].value).toBeGreaterThan(0);
    expect(translated.metrics).toEqual(plain.metrics);
  });

  const facing = [
    { at: [5, 15], heading: "NE" },
    { at: [25, 15], heading: "NW" },
  ];
  test.each([
    ["simultaneously", { simultaneous: true }, facing],
    ["by initiative", { order: { highest: "d6" } }, facing],
    ["by initiative, from the usual places", { order: { highest: "d6" } }, undefined],
  ])("a mirror match is even when ships move %s", async (_, movement, places) => {
    const battles = 5000;
    const { metrics } = await run(mirror(kind, movement, places), { battles, threads: 1, wasm: "never" });
    const [red, blue] = ["win.Red", "win.Blue"].map((name) => battles * metrics[name].value);
    expect(red + blue).toBeGreaterThan(battles / 2);
    expect(Math.abs(red - blue)).toBeLessThan(3.5 * Math.sqrt(red + blue));
  });
});
