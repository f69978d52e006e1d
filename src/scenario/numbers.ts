const SUFFIXES: Record<string, number> = { "": 0, k: 3, m: 6, g: 9, b: 9 };

/** A number as people type it, with a typographic minus too. Undefined if the text is none. */
export function parseNumber(text: string): number | undefined {
  const plain = text.trim().replace(/^[−–]/, "-");
  return /^[-+]?(\d+\.?\d*|\.\d+)(e[-+]?\d+)?$/i.test(plain) ? Number(plain) + 0 : undefined;
}

/** A count: `100000`, `100_000`, `100,000`, `1e6`, `2M` or `500k`. */
export function parseCount(text: string): number | undefined {
  const plain = /^\d{1,3}([,_ ]\d{3})+$/.test(text.trim()) ? text.replace(/\D/g, "") : text.trim();
  if (/^\d{1,3}\.\d{3}$/.test(plain)) return undefined;
  const [, digits, suffix = ""] = /^([\d.]+) ?([kmgb]?)$/i.exec(plain) ?? [];
  const count = parseNumber(digits === undefined ? plain : `${digits}e${SUFFIXES[suffix.toLowerCase()]}`);
  return count !== undefined && Number.isInteger(count) ? count : undefined;
}

/** A number, or a percentage as a fraction: `45%` is 0.45. */
export function parseFraction(text: string): number | undefined {
  const percent = /^([^e%]*)%$/i.exec(text.trim());
  return parseNumber(percent ? `${percent[1]?.trim()}e-2` : text);
}

/** `1.000` and `1,000` are one in some locales, and a thousand in others. */
export const AMBIGUOUS: RegExp = /^[-−+]?[1-9]\d{0,2}[.,]\d{3}$/;

const MONTH =
  "jan(v|uary?)?|feb(ruary?)?|m[aä]r(s|z|ch)?|mrz|apr(il)?|ma[yi]|jun[ei]?|jul[yi]?|aug(ust)?|sept?(ember)?|o[ck]t(ober)?|nov(ember)?|de[cz](ember)?";
/** As spreadsheets show what they took for a date: 2026-01-02, 1/2/26, 02-Jan. */
export const DATE: RegExp = new RegExp(
  String.raw`^\d{1,4}([-/.])\d{1,2}\1\d{1,4}\b|^\d{1,2}[-/. ]+(${MONTH})\b|^(${MONTH})[-/. ]+\d+(, \d{4})?$`,
  "i",
);

/** A whole number as spreadsheets write them: "3,00", "1 200", "1'200", "1.200.000", "1,200.00". */
export function parseWhole(text: string): number | undefined {
  const whole = /^([-−+]?\d{1,3}(?:([ '’.,])\d{3})(?:\2\d{3})*|[-−+]?\d+)(?:[.,]0{1,2})?$/.exec(text)?.[1];
  return whole === undefined ? undefined : parseNumber(whole.replace(/[ '’.,]/g, ""));
}

/** Spells out a number that has an exponent, as spreadsheets and some writers of JSON give them. Any other text stays as it is. */
export function withoutExponent(text: string): string {
  return /e/i.test(text) ? (parseNumber(text.replace(",", "."))?.toString() ?? text) : text;
}
