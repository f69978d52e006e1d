const LONGEST_RECORD_ON_ONE_LINE = 399;
const PIECE_LENGTH = 16_000;

const isPlain = (value: unknown): boolean => value === null || typeof value !== "object";
const isFlat = (value: unknown): boolean => isPlain(value) || (Array.isArray(value) && value.every(isFlat));

function* fragments(value: unknown, indent: string): Generator<string> {
  if (isFlat(value) || Object.values(value as object).every(isFlat)) {
    const line = JSON.stringify(value);
    if (isFlat(value) || line.length <= LONGEST_RECORD_ON_ONE_LINE) return yield line;
  }
  const isList = Array.isArray(value);
  const inner = `${indent}  `;
  let before = isList ? "[" : "{";
  for (const [key, item] of Object.entries(value as object)) {
    if (item === undefined && !isList) continue;
    yield `${before}\n${inner}${isList ? "" : `${JSON.stringify(key)}: `}`;
    yield* fragments(item, inner);
    before = ",";
  }
  yield `\n${indent}${isList ? "]" : "}"}`;
}

function harmless(text: string): string {
  const escaped = (character: string): string => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return text.replace(/[\u007f-\u009f\u2028\u2029\u202a-\u202e\u2066-\u2069]/g, escaped);
}

/** `jsonText`, a piece at a time, so that a large result can be written without holding all its text. */
export function* jsonPieces(value: unknown): Generator<string> {
  let piece = "";
  for (const fragment of fragments(value, "")) {
    piece += fragment;
    if (piece.length < PIECE_LENGTH) continue;
    yield harmless(piece);
    piece = "";
  }
  yield `${harmless(piece)}\n`;
}

/** JSON with one figure to a line, which reads and diffs well. Nothing in it is obeyed by a terminal. */
export function jsonText(value: unknown): string {
  return [...jsonPieces(value)].join("");
}
