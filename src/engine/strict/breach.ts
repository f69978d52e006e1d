/** A rule set has broken its contract. `trace` is any error that was made while the line to blame was running. */
export class Breach extends Error {
  readonly trace: Error;

  constructor(message: string, trace?: Error) {
    super(message);
    this.trace = trace ?? this;
  }
}

/** A value that rule code gave, for a message. */
export function show(value: unknown): string {
  if (typeof value === "string") return JSON.stringify(value);
  if (typeof value === "function") return "a function";
  if (Array.isArray(value)) return "an array";
  return typeof value === "object" && value !== null ? "an object" : String(value);
}

/** Arithmetic takes true and false for 1 and 0, so they pass. */
export function isWhole(value: unknown): boolean {
  return Number.isInteger(value) || typeof value === "boolean";
}
