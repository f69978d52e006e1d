// Each named stream is a Weyl sequence put through Wellons's lowbias32 mixer (the SplitMix construction). A battle
// has 64 bits of key: it decides where every stream starts, and is mixed into every draw.

export const MAX_STREAMS: number = 1 << 18;
const GOLDEN = 0x9e3779b9 | 0;
const SPAN = 1 << 24;

const positions = new Int32Array(MAX_STREAMS);
const upcoming = new Int32Array(MAX_STREAMS);
export const STREAM_ARRAYS: readonly Int32Array[] = [positions, upcoming];
// Seed (two words), then the current battle's key. With a buffer of its own, even a small array has a fixed address.
const keys = new Int32Array(new ArrayBuffer(12));

function mix(value: number): number {
  let x = Math.imul(value ^ (value >>> 16), 0x21f0aaad);
  x = Math.imul(x ^ (x >>> 15), 0x735a2d97);
  return x ^ (x >>> 15);
}

/** A stream's key comes from its name alone, so adding a ship or a rule moves no other dice. */
export function streamKey(name: string): number {
  let key = GOLDEN;
  for (let i = 0; i < name.length; i++) key = (mix(key ^ name.charCodeAt(i)) + GOLDEN) | 0;
  return key;
}

/** The key of the stream that one owner, such as a ship, has for one roll. */
export function joinKeys(owner: number, roll: number): number {
  return mix((mix(owner) + roll) | 0);
}

export function setSeed(seed: number): void {
  const high = mix((Math.floor(seed / 2 ** 32) + GOLDEN) | 0);
  keys[0] = mix((seed | 0) ^ high ^ 0x3c6ef372);
  keys[1] = mix((keys[0] + high + GOLDEN) | 0);
}

/** Starts every stream for one battle. A Feistel network makes the key, so no two battles of a seed share one. */
export function startStreams(streamKeys: Int32Array, trial: number, battleInSeries: number): void {
  const seedLow = keys[0] as number;
  const seedHigh = keys[1] as number;
  let left = trial | 0;
  let right = (Math.floor(trial / 2 ** 32) << 12) | battleInSeries;
  right ^= mix((left + seedLow) | 0);
  left ^= mix((right + seedHigh) | 0);
  right ^= mix(left ^ seedHigh ^ GOLDEN);
  left ^= mix(right ^ seedLow);
  const stride = mix((left + right) | 0) | 1;
  keys[2] = right;
  for (let i = 0; i < streamKeys.length; i++) advance(i, Math.imul(streamKeys[i] as number, stride) + left);
}

function advance(stream: number, from: number): void {
  let x = (from + GOLDEN) | 0;
  positions[stream] = x;
  x = Math.imul(x ^ (x >>> 16), 0x21f0aaad) ^ (keys[2] as number);
  upcoming[stream] = Math.imul(x ^ (x >>> 15), 0x735a2d97) >>> 8;
}

/** The stream's next 24 bits. They were mixed one draw early, so a branch that they decide needn't wait for that. */
function draw(stream: number): number {
  const bits = upcoming[stream] as number;
  advance(stream, positions[stream] as number);
  return bits;
}

/** A number from 0 to `count` − 1, each exactly as likely (Lemire's method). `count` is at most 128. */
export function belowSmall(stream: number, count: number): number {
  // A loop and not a call for the rare redraw: V8 would spill its registers round a call at every roll.
  let scaled = Math.imul(draw(stream), count);
  while ((scaled & 0xffffff) < SPAN % count) scaled = Math.imul(draw(stream), count);
  return scaled >> 24;
}

/** As `belowSmall`, for any `count` up to 2^24. */
export function below(stream: number, count: number): number {
  if (count <= 128) return belowSmall(stream, count);
  const width = (SPAN / count) | 0;
  for (;;) {
    const value = (draw(stream) / width) | 0;
    if (value < count) return value;
  }
}

export function saveStreams(count: number): number[] {
  return [keys[2] as number, ...positions.subarray(0, count)];
}

export function restoreStreams(saved: readonly number[]): void {
  keys[2] = saved[0] as number;
  for (const [stream, position] of saved.slice(1).entries()) advance(stream, position - GOLDEN);
}
