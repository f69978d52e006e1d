// Each named stream is a Weyl sequence put through Wellons's lowbias32 mixer (the SplitMix construction). A battle
// has 64 bits of key: it decides where every stream starts, and is mixed into every draw.

export const MAX_STREAMS: number = 1 << 18;
const GOLDEN = 0x9e3779b9 | 0;
const SPAN = 1 << 24;

const positions = new Int32Array(MAX_STREAMS);
const upcoming = new Int32Array(MAX_STREAMS);
export const STREAM_ARRAYS: readonly Int32Array[] = [positions, upcoming];
// With a buffer of its own, even a small array has a fixed address.
const keys = new Int32Array(new ArrayBuffer(16));
const Key = { seedLow: 0, seedHigh: 1, battleLow: 2, battleHigh: 3 } as const;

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
  const low = mix((seed | 0) ^ high ^ 0x3c6ef372);
  keys[Key.seedLow] = low;
  keys[Key.seedHigh] = mix((low + high + GOLDEN) | 0);
}

/** Starts every stream for one battle. */
export function startStreams(streamKeys: Int32Array, trial: number, battleInSeries: number): void {
  const high = (Math.floor(trial / 2 ** 32) << 12) | battleInSeries;
  restart(streamKeys, trial | 0, high, keys[Key.seedLow] as number, keys[Key.seedHigh] as number);
}

/** Gives every stream fresh dice, which depend only on the battle's key and these two numbers. */
export function branchStreams(streamKeys: Int32Array, branch: number, rollout: number): void {
  restart(streamKeys, branch, rollout, keys[Key.battleLow] as number, keys[Key.battleHigh] as number);
}

/** A Feistel network turns two words into the battle's key, so under one outer key no two pairs share one. */
function restart(streamKeys: Int32Array, low: number, high: number, outerLow: number, outerHigh: number): void {
  let left = low;
  let right = high;
  right ^= mix((left + outerLow) | 0);
  left ^= mix((right + outerHigh) | 0);
  right ^= mix(left ^ outerHigh ^ GOLDEN);
  left ^= mix(right ^ outerLow);
  const stride = mix((left + right) | 0) | 1;
  keys[Key.battleLow] = left;
  keys[Key.battleHigh] = right;
  for (let i = 0; i < streamKeys.length; i++) advance(i, (Math.imul(streamKeys[i] as number, stride) + left) | 0);
}

function advance(stream: number, from: number): void {
  let x = (from + GOLDEN) | 0;
  positions[stream] = x;
  x = Math.imul(x ^ (x >>> 16), 0x21f0aaad) ^ (keys[Key.battleHigh] as number);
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
  while ((scaled & 0xffffff) < count && (scaled & 0xffffff) < SPAN % count) scaled = Math.imul(draw(stream), count);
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

/** Where a stream has got to. After `rewindStream` with that, it gives the same dice again. */
export function streamPosition(stream: number): number {
  return positions[stream] as number;
}

export function rewindStream(stream: number, position: number): void {
  advance(stream, position - GOLDEN);
}

/** Gives some streams other dice, and leaves the rest as they are. */
export function scrambleStreams(first: number, count: number, salt: number): void {
  for (let i = first; i < first + count; i++) advance(i, joinKeys(positions[i] as number, salt));
}

export function savedStreamsSize(streams: number): number {
  return streams + 2;
}

export function saveStreams(saved: Int32Array): void {
  saved[0] = keys[Key.battleLow] as number;
  saved[1] = keys[Key.battleHigh] as number;
  for (let i = 2; i < saved.length; i++) saved[i] = positions[i - 2] as number;
}

export function restoreStreams(saved: Int32Array): void {
  keys[Key.battleLow] = saved[0] as number;
  keys[Key.battleHigh] = saved[1] as number;
  for (let i = 2; i < saved.length; i++) advance(i - 2, (saved[i] as number) - GOLDEN);
}

/** A number that all but surely differs if any of the first `count` streams has been drawn from more or less often. */
export function streamsDigest(count: number): number {
  let digest = 0;
  for (let i = 0; i < count; i++) digest = (Math.imul(digest, 31) + (positions[i] as number)) | 0;
  return digest;
}
