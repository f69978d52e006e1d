import { shapesWithin } from "../engine/contract/shapes.ts";
import { entitySpecs } from "../engine/state/entities.ts";
import { hasThousandsComma, THOUSANDS_COMMA } from "../expr/tokens.ts";
import { type WordSet, wordValue, yesNoValue } from "../expr/types.ts";
import { LIMITS } from "../results/limits.ts";
import { InputError } from "../results/problems.ts";
import type { Data } from "../results/scenario.ts";
import { findWord, fold, grouped, quote, suggest } from "../results/spelling.ts";
import { parseYaml } from "../scenario/files/yaml.ts";
import { parseNumber } from "../scenario/numbers.ts";
import type { Override } from "../scenario/paths.ts";
import { type Source, setPath } from "../scenario/source.ts";

/** A path and the values to try, from text such as `Hawk.guns=Poor..Great`, `params.n=10..50:5` or `rules.x=a,b`. */
export interface Axis {
  path: string;
  values: (string | number | boolean)[];
  text: string;
}

/** The lists of words that a range may run over. The path's own comes first. */
function wordSets(source: Source, path: string): WordSet[] {
  const { spec } = source.game;
  const fields = [
    source.ownFields(),
    spec.rules,
    ...Object.values(entitySpecs(spec)).map((entity) => entity.fields),
  ].flatMap((group) => Object.entries(group ?? {}));
  const isOwn = ([name]: [string, unknown]): number => Number(fold(path).endsWith(`.${fold(name)}`));
  return fields
    .toSorted((a, b) => isOwn(b) - isOwn(a))
    .flatMap(([, { type }]) => shapesWithin(type.shape))
    .flatMap((shape) =>
      shape.kind === "word" ? [shape.set] : shape.kind === "integer" && shape.scale ? [shape.scale] : [],
    );
}

function expand(item: string, sets: readonly WordSet[], refuse: (message: string) => never): Axis["values"] {
  const [, from, to, by = "1"] = /^(.+?)\.\.(.+?)(?::(.+))?$/.exec(item) ?? [];
  if (from === undefined || to === undefined) {
    if (item === "" || item.includes(".."))
      refuse('Expected values as "a,b,c", or a range with both ends, as in "1..5".');
    return [parseNumber(item) ?? (/^(true|false)$/i.test(item) ? (yesNoValue(item) as boolean) : item)];
  }
  const read = (end: string, set?: WordSet): number | undefined => parseNumber(end) ?? (set && wordValue(set, end));
  const isNumeric = read(from) !== undefined && read(to) !== undefined;
  const set = isNumeric
    ? undefined
    : sets.find((candidate) => read(from, candidate) !== undefined && read(to, candidate) !== undefined);
  const [low, high, step] = [read(from, set), read(to, set), parseNumber(by)];
  if (low === undefined || high === undefined) {
    const stranger = [from, to].find((end) => sets.every((candidate) => read(end, candidate) === undefined)) ?? to;
    return refuse(
      `${quote(stranger)} can't be the end of this range.${suggest(
        stranger,
        sets.flatMap(({ words }) => words),
      )}`,
    );
  }
  if (step === undefined || step <= 0 || (set !== undefined && !Number.isInteger(step)))
    return refuse(`The step ${quote(by)} must be a number above 0.`);
  if (low > high) refuse("The range runs backwards. Put the lower end first.");
  const steps = Math.floor((high - low) / step + 1e-9) + 1;
  if (!(steps <= LIMITS.sweepPoints)) refuse(`A sweep is limited to ${grouped(LIMITS.sweepPoints)} points.`);
  return Array.from({ length: steps }, (_, i) => {
    const value = Number((low + i * step).toFixed(9));
    return set?.words[value - set.first] ?? value;
  });
}

/** PowerShell hands on `a,b` as "a b". But a title, a name or an expression with spaces in it is one value. */
function isSpacedList(path: string, list: string, sets: readonly WordSet[], source: Source): boolean {
  if (!/^\S+( [-+]?[\p{L}\p{N}][^\s,]*)+$/u.test(list) || /[,([{]/.test(list)) return false;
  const isName =
    sets.some((set) => wordValue(set, list) !== undefined) ||
    findWord(list, [...source.names("policies"), ...source.names("classes")]) !== undefined;
  const isExpression = /(^| )(and|or|not|if|in) /i.test(list) || /(^|\s)\S*(d[\dF]|\.\p{L})\S* [-+]/u.test(list);
  return !isName && !isExpression && !/(^|\.)(name|about)$/i.test(path.trim());
}

function splitList(path: string, list: string, sets: readonly WordSet[], source: Source): string[] {
  // Commas inside brackets belong to a value, as in `[5, 3]` or `best(3d6, 2)`.
  return list.split(isSpacedList(path, list, sets, source) ? " " : /,(?![^([{]*[)\]}])/);
}

/** Neighbouring values of a list seldom differ by more than this factor. */
const WIDEST_STEP = 20;

function isInOrder(numbers: readonly number[]): boolean {
  return [1, -1].some((way) => numbers.slice(1).every((next, i) => !(way * (next - (numbers[i] as number)) < 0)));
}

/** 1,500 may be two values, and is taken so in `1,500,900` and `100,50,200`. In `500,1,500` it can hardly be. */
function hasThousands(list: string): boolean {
  const numbersIn = (text: string): number[] => text.split(",").map((item) => parseNumber(item.trim()) ?? Number.NaN);
  const joined = list.replace(/(?<=^|, ?)([-−]?[1-9]\d?),(\d{3})(?=,|$)/g, "$1$2");
  if (joined === list) return false;
  const sizes = numbersIn(joined).filter(Boolean).map(Math.abs);
  const isEven = sizes
    .slice(1)
    .every((next, i) => Math.abs(Math.log(next / (sizes[i] as number))) <= Math.log(WIDEST_STEP));
  return list.includes(", ") || (isEven && !isInOrder(numbersIn(list)));
}

/** Tells when a list is probably not the one that was meant, because a number in it has a separator of its own. */
function doubtAbout(items: readonly string[]): string | undefined {
  const list = items.join();
  // Beside 0.875, a number such as 1.000 can only be a decimal.
  if (/(^|[^\d.]|\.\.)[1-9]\d{0,2}\.000(?!\d)/.test(list) && !/\b0\.\d/.test(list))
    return "A number such as 1.000 is ambiguous. Write it with no separator for thousands and no decimals.";
  if (hasThousandsComma(list)) return THOUSANDS_COMMA;
  if (hasThousands(list)) return `${THOUSANDS_COMMA} If they are separate values, put them in order.`;
  const mayBeDecimals = /(^|,)0,0\d|\d,(5|25|75),.*\d,\2(,|$)/.test(list);
  return mayBeDecimals ? "A comma separates values here, so write a decimal with a point: 0.5, not 0,5." : undefined;
}

export function parseAxis(text: string, source: Source): Axis {
  const refuse = (message: string): never => {
    throw new InputError([{ file: `--vary ${text}`, message }]);
  };
  const [, path, list] = /^([^=]+)=(.+)$/s.exec(text) ?? [];
  if (path === undefined || list === undefined) return refuse('Expected path=values, as in "Hawk.guns=Poor..Great".');
  const sets = wordSets(source, path);
  const items = splitList(path, list.trim(), sets, source);
  const doubt = doubtAbout(items);
  if (doubt !== undefined) refuse(doubt);
  const values = items
    .map((item) => item.trim())
    .flatMap((item) => (/^[[{]/.test(item) ? [item] : expand(item, sets, refuse)));
  if (["seed", "battles"].includes(fold(path)))
    refuse(`"${path}" can't be varied: every point is fought on the same dice.`);
  return { path: path.trim(), values: [...new Set(values)], text };
}

export function overrideFor({ path, text }: Axis, value: Data): Override {
  const override = setPath(path, value, `--vary ${text}`);
  return typeof value === "string" && /^[[{]/.test(value)
    ? { ...override, value: parseYaml(value, override.at.file, false) }
    : override;
}
