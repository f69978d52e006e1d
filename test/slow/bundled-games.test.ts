import { describe, expect, test } from "vitest";
import { audit, run } from "../../dist/index.js";
import { GAMES } from "../games/games.ts";
import { odds } from "../support/odds.ts";

describe.each(GAMES)("$name", ({ name, mirror }) => {
  test("a mirror match is even, and nearly always has a winner", async () => {
    const { "edge.North": edge, draw } = await odds(mirror, { battles: 6000 });
    expect(Math.abs(edge.mean)).toBeLessThan(4.5 * edge.error);
    expect(draw.mean).toBeLessThan(0.15);
  });

  test("its example gives no warning, so every line of its policy is used", async () => {
    expect((await run(name, { battles: 1000, threads: 1 })).warnings).toEqual([]);
  });

  test("audit searches it", async () => {
    const { exploits } = await audit(name, { battles: 100, budget: 4000, threads: 1 });
    expect(Object.keys(exploits)).toEqual(["Red", "Blue"]);
  });
});
