import { expect, test } from "vitest";
import { replay, report, run } from "../../dist/index.js";

const SCORED = {
  include: ["frigate-duel"],
  maxTurns: 3,
  sides: { Red: { ships: { Late: { class: "sloop", arrives: 9 } } } },
  victory: { points: "if side == Red then 7 else 2", endsAt: 7, playOn: true },
};
const flowed = async (result) => (await report(result)).replace(/\s+/g, " ");

test("a run's report says that points decide it, and tells a ship that never came from one that was lost", async () => {
  const text = await flowed(await run(SCORED, { battles: 50 }));
  expect(text).toMatch(/Points decide the battles, and the mean score is Red 7.* and Blue 2/);
  expect(text).toMatch(/Enough points.*Cost of ships lost.*Never arrived/);
});

test("a replay gives the score", async () => {
  expect(await flowed(await replay(SCORED))).toContain(
    "on points: Red 7 and Blue 2. The battle ended in turn 1, when the target for points was reached.",
  );
});
