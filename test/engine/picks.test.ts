import { expect, test } from "vitest";
import { run } from "../../dist/index.js";

const fleet = (policy) => ({ policy, ships: { [`Cog of ${policy}`]: { class: "cog", count: 4 } } });

// The figures are those of a1017f8, whose picks test each candidate for every line.
test.each([
  ["balanced", "archer", 249.3],
  ["expert", "random", 308.9],
])(
  "a house rule on a value that a pick reads is counted at each reading, for %s against %s",
  async (red, blue, fired) => {
    const houseRules = { "long-bows": { modify: "bowRange", add: 1 } };
    const scenario = { ruleset: "carracks", sides: { Red: fleet(red), Blue: fleet(blue) }, houseRules };
    const { metrics } = await run(scenario, { battles: 10, seed: 1, threads: 1 });
    expect(metrics["fired.long-bows"].value).toBe(fired);
  },
);
