import { expect, test } from "vitest";
import { foreteller } from "../../src/cli/progress.ts";

test.each(["audit", "optimize"])("the slow start of %s is not taken for its pace", (kind) => {
  const said = [];
  const listen = foreteller((text) => said.push(text), kind);
  for (let seconds = 0; seconds < 40; seconds++)
    listen({ done: seconds + 1000 * Math.max(0, seconds - 12), total: 620_000 }, seconds);
  expect(said).toEqual([expect.stringContaining("about 10 min more")]);
});
