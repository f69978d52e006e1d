import { shapesWithin } from "../engine/contract/shapes.ts";
import type { VocabularySpec } from "../engine/contract/spec.ts";
import { entitySpecs } from "../engine/state/entities.ts";
import { hasThousandsComma, THOUSANDS_COMMA } from "../expr/tokens.ts";
import { type WordSet, wordValue, yesNoValue } from "../expr/types.ts";
import { LIMITS } from "../results/limits.ts";
import { InputError } from "../results/problems.ts";
import type { Data } from "../results/scenario.ts";
import { fold, grouped, quote, suggest } from "../results/spelling.ts";
import { parseYaml } from "../scenario/files/yaml.ts";
import { parseNumber } from "../scenario/numbers.ts";
import type { Override } from "../scenario/paths.ts";
import { setPath } from "../scenario/source.ts";

/** A path and the values to try, from text such as `Hawk.guns=Poor..Great`, `params.n=10..50:5` or `rules.x=a,b`. */
export interface Axis {
  path: string;
  values: (string | number | boolean)[];
  text: string;
}

/** The lists of words that a range may run over. The path's own comes first. */
function wordSets(spec: VocabularySpec, path: string): WordSet[] {
  const fields = [spec.rules, ...Object.values(entitySpecs(spec)).map((entity) => entity.fields)].flatMap((group) =>
    Object.entries(group ?? {}),
  );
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

function splitList(list: string, sets: readonly WordSet[]): string[] {
  // PowerShell hands on `a,b` as "a b". A sum, and a word with a space in it, are still one value.
  const isSpaced = /^\S+( [-+]?[\p{L}\p{N}][^\s,]*)+$/u.test(list) && !/[,([{]/.test(list);
  if (isSpaced && sets.every((set) => wordValue(set, list) === undefined)) return list.split(" ");
  // Commas inside brackets belong to a value, as in `[5, 3]` or `best(3d6, 2)`.
  return list.split(/,(?![^([{]*[)\]}])/);
}

/** Tells when a list is probably not the one that was meant, because a number in it has a separator of its own. */
function doubtAbout(items: readonly string[]): string | undefined {
  const list = items.join();
  if (/(^|[^\d.]|\.\.)[1-9]\d{0,2}\.000(?!\d)/.test(list))
    return "A number such as 1.000 is ambiguous. Write it with no separator for thousands and no decimals.";
  const numbers = items.map((item) => parseNumber(item) ?? Number.NaN);
  const isInOrder = [1, -1].some((way) =>
    numbers.slice(1).every((next, i) => !(way * (next - (numbers[i] as number)) < 0)),
  );
  // 1,500 may be two values, and is taken so in `1,500,900`. In `500,1,500` it can hardly be.
  const mayBeThousands = /(^|, ?)[-−]?[1-9]\d?,\d{3}(,|$)/.test(list) && (!isInOrder || list.includes(", "));
  if (hasThousandsComma(list)) return THOUSANDS_COMMA;
  if (mayBeThousands) return `${THOUSANDS_COMMA} If they are separate values, put them in order.`;
  const mayBeDecimals = /(^|,)0,0\d|\d,(5|25|75),.*\d,\2(,|$)/.test(list);
  return mayBeDecimals ? "A comma separates values here, so write a decimal with a point: 0.5, not 0,5." : undefined;
}

export function parseAxis(text: string, spec: VocabularySpec): Axis {
  const refuse = (message: string): never => {
    throw new InputError([{ file: `--vary ${text}`, message }]);
  };
  const [, path, list] = /^([^=]+)=(.+)$/s.exec(text) ?? [];
  if (path === undefined || list === undefined) return refuse('Expected path=values, as in "Hawk.guns=Poor..Great".');
  const sets = wordSets(spec, path);
  const items = splitList(list.trim(), sets);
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
