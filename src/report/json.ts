const isPlain = (value: unknown): boolean => value === null || typeof value !== "object";
const isFlat = (value: unknown): boolean => isPlain(value) || (Array.isArray(value) && value.every(isFlat));

function write(value: unknown, indent: string): string {
  if (isFlat(value) || Object.values(value as object).every(isFlat)) {
    const line = JSON.stringify(value);
    if (isFlat(value) || line.length < 400) return line;
  }
  const inner = `${indent}  `;
  if (Array.isArray(value)) return `[\n${value.map((item) => inner + write(item, inner)).join(",\n")}\n${indent}]`;
  const entries = Object.entries(value as object).filter(([, item]) => item !== undefined);
  return `{\n${entries.map(([key, item]) => `${inner}${JSON.stringify(key)}: ${write(item, inner)}`).join(",\n")}\n${indent}}`;
}

/** JSON with one figure to a line, which reads and diffs well. Nothing in it is obeyed by a terminal. */
export function jsonText(value: unknown): string {
  const escaped = (character: string): string => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return `${write(value, "").replace(/[\u007f-\u009f\u2028\u2029\u202a-\u202e\u2066-\u2069]/g, escaped)}\n`;
}
