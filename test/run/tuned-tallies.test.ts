import { expect, test } from "vitest";
import { CompiledJob } from "../../src/engine/compiled-job.ts";
import { openScenario } from "../../src/node/open.ts";
import { WasmBackend } from "../../src/run/wasm-backend.ts";

/** Fights chunks of a job in JavaScript, and then in WebAssembly that is tuned after the first. Gives the back ends. */
function expectSameTallies(game, job, trials, Backend = WasmBackend) {
  const chunk = (compiled, i) => compiled.run(i * trials, (i + 1) * trials);
  const plain = new CompiledJob(game, job);
  const expected = [0, 1, 2].map((i) => chunk(plain, i));
  expect(expected[0]).toHaveProperty("tally");
  const fast = new CompiledJob(game, job);
  const backends = [];
  const make = (simulation, tallies) => {
    backends.push(new Backend(simulation, { tallies }));
    return backends.at(-1);
  };
  while (fast.attachBackend(make));
  expect(chunk(fast, 0)).toEqual(expected[0]);
  for (const backend of backends) {
    backend.simulation.activate(job.seed);
    backend.tune();
    expect(backend.translation.isTuned).toBe(true);
  }
  expect([chunk(fast, 1), chunk(fast, 2)]).toEqual(expected.slice(1));
  return backends;
}

test.each(["frigate-duel", "shannon-and-chesapeake", "kearsarge-and-alabama", "sloop-gun-duel", "cog-mirror"])(
  "%s has the same tallies when it is tuned in the middle of a run",
  async (name) => {
    const source = await openScenario(name);
    const [backend] = expectSameTallies(source.game, { arms: [source.resolve().scenario], seed: 5 }, 100);
    expect(backend.handedBack).toBe(0);
  },
);

test("arms that share a translator and hand battles back lose no tally, and double none", async () => {
  class Faltering extends WasmBackend {
    fight(trial) {
      // Trial 99 ends a chunk, so it is handed back again in the spot check.
      return trial % 33 === 0 ? this.handBack(trial) : super.fight(trial);
    }
  }
  const source = await openScenario("frigate-duel");
  const { scenario } = source.resolve();
  const arms = [1, 2, 3].map((baseDamage) => ({ ...scenario, rules: { ...scenario.rules, baseDamage } }));
  const [, first, second] = expectSameTallies(source.game, { arms, seed: 5 }, 100, Faltering);
  expect(second.translator).toBe(first.translator);
  expect(Math.min(first.handedBack, second.handedBack)).toBeGreaterThan(0);
});
