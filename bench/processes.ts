import { execFile } from "node:child_process";
import { mkdirSync } from "node:fs";
import { promisify } from "node:util";

export interface Yardstick {
  battlesPerSecond: number;
  metrics: Record<string, number>;
}

export interface Measured {
  battlesPerSecond: number;
  battles: number;
  /** Of the whole process, from its start. */
  cpuSeconds: number;
  peakMegabytes: number;
  metrics: Record<string, { value: number; sd?: number }>;
}

export type Row = [name: string, unit: string, measure: () => Promise<number>];

const C_PROGRAM = "bench/.build/duel";
// Reading extra certificates would add the same time to Node's own start and to Broadside's, and flatter the ratio.
const env = { ...process.env, NODE_EXTRA_CA_CERTS: undefined };

export async function output(program: string, ...words: string[]): Promise<string> {
  return (await promisify(execFile)(program, words, { env, maxBuffer: 1 << 26 })).stdout;
}

export async function buildC(): Promise<void> {
  mkdirSync("bench/.build", { recursive: true });
  await output("gcc", "-O3", "-march=native", "bench/duel.c", "-o", C_PROGRAM);
}

export async function runC(battles: number): Promise<Yardstick> {
  return JSON.parse(await output(C_PROGRAM, String(battles)));
}

export async function runHobbyist(battles: number): Promise<Yardstick> {
  return JSON.parse(await output(process.execPath, "bench/hobbyist.mjs", String(battles)));
}

export async function runBroadside(scenario: string, options: Record<string, unknown>): Promise<Measured> {
  return JSON.parse(await output(process.execPath, "bench/rate.mjs", JSON.stringify({ scenario, ...options })));
}

export async function secondsOf(work: () => Promise<unknown>): Promise<number> {
  const started = performance.now();
  await work();
  return (performance.now() - started) / 1000;
}

/** The median of several rounds, since a shared machine's speed wanders. */
export async function medianOf(rounds: number, measure: () => Promise<number>): Promise<number> {
  const values: number[] = [];
  for (let round = 0; round < rounds; round++) values.push(await measure());
  return values.sort((a, b) => a - b)[rounds >> 1] as number;
}
