import { expect, test } from "vitest";
import { Simulation } from "../../src/engine/simulation.ts";
import { openScenario } from "../../src/node/open.ts";
import { newShelf, ShelfPlace } from "../../src/run/shelf.ts";
import { WasmBackend } from "../../src/run/wasm-backend.ts";

test("the first to ask for a place fills it, and the rest take its latest parcel", () => {
  const shelf = newShelf();
  const [first, other, second] = [7, 9, 7].map((label) => ShelfPlace.find(shelf, label));
  expect([first.isOurs, other.isOurs, second.isOurs]).toEqual([true, true, false]);
  expect(second.take(1)).toBeUndefined();
  first.put(Uint8Array.of(1, 2, 3));
  other.put(Uint8Array.of(4));
  expect([...second.take(1)]).toEqual([1, 2, 3]);
  first.put(Uint8Array.of(5, 6));
  expect([...second.take(1)]).toEqual([5, 6]);
});

test("nobody waits for a parcel that is missing or too large, or for a place once all are taken", () => {
  const shelf = newShelf();
  ShelfPlace.find(shelf, 1).put(undefined);
  ShelfPlace.find(shelf, 2).put(new Uint8Array(shelf.byteLength));
  expect([1, 2].map((label) => ShelfPlace.find(shelf, label).take(Infinity))).toEqual([undefined, undefined]);
  expect(Array.from({ length: 1000 }, (_, i) => ShelfPlace.find(shelf, i + 1))).toContain(undefined);
});

test("a borrowed translation fights the same battles, with nothing translated or tuned for it", async () => {
  const source = await openScenario("frigate-duel");
  const sharing = { shelf: newShelf(), job: "a job" };
  const outcomesOf = (simulation, backend) =>
    Array.from({ length: 40 }, (_, trial) => {
      const counts = backend.fight(trial);
      return simulation.resultColumns().map((column) => counts[column]);
    });
  // Each copy of the game has translators of its own, as a thread does.
  const [lender, borrower] = [0, 1].map(() => {
    const simulation = new Simulation({ ...source.game }, source.resolve().scenario);
    simulation.activate(3);
    const expected = outcomesOf(simulation, simulation);
    const backend = new WasmBackend(simulation, { insists: true, sharing });
    backend.activate();
    expect(outcomesOf(simulation, backend)).toEqual(expected);
    return Object.assign(backend, { expected, own: simulation });
  });
  expect([lender.canTune, borrower.canTune]).toEqual([true, false]);
  lender.own.activate(3);
  lender.tune();
  expect([lender.canTune, borrower.canTune]).toEqual([false, true]);
  borrower.own.activate(3);
  borrower.tune();
  borrower.activate();
  expect(outcomesOf(borrower.own, borrower)).toEqual(borrower.expected);
  expect(borrower.canTune).toBe(false);
  expect([lender.translator.hasStarted, borrower.translator.hasStarted, borrower.handedBack]).toEqual([true, false, 0]);
});
