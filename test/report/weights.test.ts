import { expect, test } from "vitest";
import { report, weights } from "../../dist/index.js";

test("weights doesn't call a harm the best buy", async () => {
  const result = await weights("salvo", { side: "Red", battles: 200 });
  const harms = result.variants.filter(({ name }) => name.endsWith(".fires"));
  expect(await report(result)).toMatch(/One more of \w+\.guns is worth most/);
  expect(await report({ ...result, variants: harms })).toMatch(
    /Nothing was shown to help, and one more of \w+\.fires does harm/,
  );
});
