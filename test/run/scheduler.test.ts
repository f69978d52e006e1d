import { setImmediate } from "node:timers/promises";
import { expect, test } from "vitest";
import { Scheduler } from "../../src/run/scheduler.ts";

const CAPACITY = 4;
const TRIALS = 5000;

/** Fights jobs on an executor that answers its oldest task each time. Gives what it held before each answer. */
async function tasksHeld(jobs, arms = [{}]) {
  const held = [];
  const run = (task) => new Promise((answer) => held.push({ ...task, answer }));
  const scheduler = new Scheduler({ threads: 2, capacity: CAPACITY, run }, undefined, () => {});
  const fights = Array.from({ length: jobs }, (_, seed) => scheduler.fight({ seed, arms }, 0, TRIALS));
  const moments = [];
  while (held.length > 0) {
    moments.push(held.map(({ job, from, to }) => ({ seed: JSON.parse(job).seed, from, to })));
    const { answer, from, to } = held.shift();
    answer({ tally: { arms: [], pairs: [], groups: [] }, milliseconds: to - from });
    await setImmediate();
  }
  await Promise.all(fights);
  return moments;
}

test.each([1, 3, 12])("with %i jobs, each trial is handed out once, in order", async (jobs) => {
  const next = Array(jobs).fill(0);
  for (const [{ seed, from, to }] of await tasksHeld(jobs)) {
    expect(from).toBe(next[seed]);
    next[seed] = to;
  }
  expect(next).toEqual(Array(jobs).fill(TRIALS));
});

test("one job alone fills the executor", async () => {
  expect(Math.max(...(await tasksHeld(1)).map(({ length }) => length))).toBe(CAPACITY);
});

test("a job of many arms has longer chunks, since each one's tally is larger", async () => {
  const longest = async (arms) => Math.max(...(await tasksHeld(1, arms)).map(([{ from, to }]) => to - from));
  expect(await longest([{}])).toBe(90);
  expect(await longest(Array(4).fill({}))).toBe(360);
  expect(await longest(Array(20).fill({}))).toBe(720);
});

test("among many jobs, a job's next chunk takes the place of its last, so that one thread compiles it", async () => {
  const moments = await tasksHeld(12);
  // The first four jobs began before there were many. From the ninth on, there are few again.
  const isAmongMany = (held) => held.every(({ seed }) => seed >= 4 && seed < 8) && held[0].to < TRIALS;
  const followed = moments.flatMap((held, i) => (isAmongMany(held) ? [[held[0], moments[i + 1]]] : []));
  expect(followed.length).toBeGreaterThan(20);
  for (const [answered, held] of followed) {
    expect(held.at(-1)).toMatchObject({ seed: answered.seed, from: answered.to });
    expect(new Set(held.map(({ seed }) => seed)).size).toBe(held.length);
  }
});
