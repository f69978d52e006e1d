import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { InputError } from "../../src/results/problems.ts";
import { Engine, TooSlow } from "../../src/workbench/engine/engine.ts";

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

/** An engine with one thread, whose workers only record what they are sent. The test answers for them. */
function scripted() {
  const workers = [];
  const engine = new Engine(1, () => {
    const worker = {
      heard: [],
      isTerminated: false,
      postMessage: (message) => worker.heard.push(message),
      terminate: () => Object.assign(worker, { isTerminated: true }),
      say: (data) => worker.onmessage({ data }),
    };
    workers.push(worker);
    return worker;
  });
  return { workers, call: (options) => engine.call("check", undefined, [], options) };
}

test("a worker that has answered is used again, and bad input keeps its problems", async () => {
  const { workers, call } = scripted();
  const first = call();
  workers[0].say({ kind: "given", value: 7 });
  expect(await first).toBe(7);
  const second = call();
  workers[0].say({ kind: "failed", message: "", problems: [{ file: "a.yaml", line: 2, message: "No." }] });
  await expect(second).rejects.toEqual(new InputError([{ file: "a.yaml", line: 2, message: "No." }]));
  expect(workers).toHaveLength(1);
});

test("a battle that never ends fails its call, and both its workers are ended", async () => {
  const { workers, call } = scripted();
  const failure = call({ patience: 5 }).catch((error) => error);
  workers[0].say({ kind: "task", id: 1, task: "quick" });
  workers[0].say({ kind: "task", id: 2, task: "endless" });
  vi.advanceTimersByTime(4000);
  workers[1].say("done");
  vi.advanceTimersByTime(4000);
  expect(workers.map(({ isTerminated }) => isTerminated)).toEqual([false, false]);
  vi.advanceTimersByTime(2000);
  expect(await failure).toBeInstanceOf(TooSlow);
  expect(workers.map(({ isTerminated }) => isTerminated)).toEqual([true, true]);
});

test("a call in the background waits for the others, and is not blamed for the wait", async () => {
  const { workers, call } = scripted();
  const background = call({ isInBackground: true, patience: 5 });
  call();
  const [behind, ahead] = workers;
  ahead.say({ kind: "task", id: 1, task: "a" });
  behind.say({ kind: "task", id: 1, task: "b" });
  ahead.say({ kind: "task", id: 2, task: "c" });
  vi.advanceTimersByTime(60_000);
  const fighter = workers[2];
  for (const reply of "ACB") fighter.say(reply);
  expect(fighter.heard.map(({ task }) => task)).toEqual(["a", "c", "b"]);
  expect(behind.heard.at(-1)).toEqual({ kind: "reply", id: 1, reply: "B" });
  behind.say({ kind: "given", value: "whole" });
  expect(await background).toBe("whole");
});

test("a stopped call gives its partial result, or is cut off if it doesn't listen", async () => {
  const { workers, call } = scripted();
  const stopping = new AbortController();
  const [listening, deaf] = [
    call({ signal: stopping.signal }),
    call({ signal: stopping.signal }).catch((error) => error),
  ];
  stopping.abort();
  expect(workers[0].heard.at(-1)).toEqual({ kind: "stop" });
  workers[0].say({ kind: "given", value: "partial" });
  vi.advanceTimersByTime(3000);
  expect([await listening, await deaf]).toEqual(["partial", stopping.signal.reason]);
  expect(workers.map(({ isTerminated }) => isTerminated)).toEqual([false, true]);
});
