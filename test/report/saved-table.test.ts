import { expect, test } from "vitest";
import { report, sweep } from "../../dist/index.js";

test("a page's table saves a sweep's negative values as numbers", async () => {
  const page = await report(await sweep("chase", { vary: "Shark.guns=-1,0", battles: 5 }), { format: "html" });
  expect(decodeURIComponent(/data:text\/csv[^"]*/.exec(page)[0])).toMatch(/^-1,.*\n0,/m);
});
