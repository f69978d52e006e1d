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
