// Checks what a program passes to the public functions, since JavaScript won't.
import { InputError } from "../results/problems.ts";
import { quote, unknown } from "../results/spelling.ts";

export interface Expected {
  /** Follows "must be". */
  wanted: string;
  accepts(value: unknown): boolean;
  isRequired?: boolean;
}

/** One entry for each option, so that the compiler notices when one is added. */
export type OptionTypes<Options> = Record<keyof Options, Expected>;

const isText = (value: unknown): boolean => typeof value === "string";
const isTexts = (value: unknown): boolean => Array.isArray(value) && value.every(isText);
/** Not a list, nor a `Map`, a `URL` or a promise, whose contents would be lost. */
const isRecord = (value: unknown): value is Record<string, unknown> =>
  ["[object Object]", "[object Module]"].includes(Object.prototype.toString.call(value));

export const TEXT: Expected = { wanted: "a string", accepts: isText };
export const TEXTS: Expected = { wanted: "an array of strings", accepts: isTexts };
export const NUMBER: Expected = { wanted: "a number", accepts: Number.isFinite };
export const WIDTH: Expected = {
  ...NUMBER,
  accepts: (value) => NUMBER.accepts(value) || value === Number.POSITIVE_INFINITY,
};
export const BOOLEAN: Expected = {
  wanted: "true or false",
  accepts: (value) => [true, false, 0, 1].includes(value as number),
};
export const FUNCTION: Expected = { wanted: "a function", accepts: (value) => typeof value === "function" };
export const RECORD: Expected = { wanted: "a plain object", accepts: isRecord };
export const SCENARIO: Expected = { ...either(TEXT, RECORD), wanted: "a path, a bundled name or a plain object" };
export const SAVED: Expected = { ...either(TEXT, RECORD), wanted: "a result or the path of one" };
export const SETTINGS: Expected = either(RECORD, TEXTS);
export const SIGNAL: Expected = {
  wanted: "an AbortSignal",
  accepts: (value) => typeof (value as AbortSignal).throwIfAborted === "function",
};
export const SHARD: Expected = {
  wanted: "an object such as { index: 1, of: 4 }",
  accepts: (value) => isRecord(value) && Number.isFinite(value.index) && Number.isFinite(value.of),
};

export function either(a: Expected, b: Expected): Expected {
  return { wanted: `${a.wanted} or ${b.wanted}`, accepts: (value) => a.accepts(value) || b.accepts(value) };
}

export function arrayOf({ wanted, accepts }: Expected): Expected {
  return {
    wanted: `an array in which each is ${wanted}`,
    accepts: (value) => Array.isArray(value) && value.every(accepts),
  };
}

export function required(expected: Expected): Expected {
  return { ...expected, isRequired: true };
}

function describe(value: unknown): string {
  if (typeof value === "string") return `the string ${quote(value)}`;
  if (value === undefined) return "missing";
  if (typeof value === "bigint") return `${value}n`;
  if (value === null || !["object", "function"].includes(typeof value)) return String(value);
  if (Array.isArray(value))
    return `an array of ${[...new Set(value.map((item) => typeof item))].join(" and ") || "nothing"}`;
  return `of the type ${Object.prototype.toString.call(value).slice("[object ".length, -1)}`;
}

/** `name` starts the sentence, as in "The scenario of run". */
export function checkArgument(name: string, value: unknown, { wanted, accepts }: Expected): void {
  if (!accepts(value)) throw new InputError(`${name} must be ${wanted}, but it is ${describe(value)}.`);
}

/** Gives the options that the function knows, and a warning for each of the others. */
export function readOptions<Options extends object>(
  caller: string,
  given: Options | undefined,
  types: OptionTypes<Options>,
): { options: Options; warnings: string[] } {
  const written: Record<string, unknown> = (given as Record<string, unknown>) ?? {};
  checkArgument(`The options of ${caller}`, written, RECORD);
  const names = Object.keys(types);
  const strays = Object.keys(written).filter((name) => !names.includes(name) && written[name] !== undefined);
  const warnings = strays.map((name) => `${unknown("option", name, names)} ${caller} ignored it.`);
  const options: Record<string, unknown> = {};
  for (const [name, expected] of Object.entries<Expected>(types)) {
    const value = written[name] ?? undefined;
    if (value === undefined && expected.isRequired)
      throw new InputError([`${caller} needs the option "${name}": ${expected.wanted}.`, ...warnings].join(" "));
    if (value === undefined) continue;
    checkArgument(`The option "${name}" of ${caller}`, value, expected);
    options[name] = value;
  }
  return { options: options as Options, warnings };
}
