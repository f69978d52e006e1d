// Prints the bytes of heap that one more warm battle costs: a long chunk's growth less a short one's.
import { validate } from "../dist/index.js";
import fightChunk from "../dist/worker.js";

const job = JSON.stringify({ arms: [await validate(process.argv[2])], seed: 1 });

async function growth(battles) {
  globalThis.gc();
  const before = process.memoryUsage().heapUsed;
  const { milliseconds, fault } = await fightChunk({ kind: "fight", job, from: 0, to: battles, tune: true });
  if (fault) throw new Error(fault.message);
  return { bytes: process.memoryUsage().heapUsed - before, milliseconds };
}

let battles = 100;
while ((await growth(battles)).milliseconds < 1000) battles *= 2;
const extra = [];
for (let round = 0; round < 3; round++) extra.push((await growth(battles)).bytes - (await growth(battles / 2)).bytes);
console.log(Math.max(0, extra.sort((a, b) => a - b)[1]) / (battles / 2));
