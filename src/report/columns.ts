// Text measured, wrapped and padded in a terminal's columns.

const ONE_COLUMN_EACH = /^[ -~±−–·✓✗]*$/;
// It is slow to load, so it waits for a page with other characters.
let stringWidth: ((text: string) => number) | undefined;

/** Must be called with a text before its parts are measured. */
export async function prepareToMeasure(text: string): Promise<void> {
  if (!ONE_COLUMN_EACH.test(text)) stringWidth ??= (await import("string-width")).default;
}

function widthOf(text: string): number {
  return ONE_COLUMN_EACH.test(text) ? text.length : (stringWidth?.(text) ?? text.length);
}

export function widest(texts: readonly string[]): number {
  return texts.reduce((most, text) => Math.max(most, widthOf(text)), 0);
}

/** A figure stays in one piece with its ±. */
export function wordsIn(text: string): string[] {
  return text.split(/ (?!\(?±)/);
}

export function wrap(text: string, width: number): string[] {
  if (widthOf(text) <= width) return [text];
  const lines = [""];
  for (const word of wordsIn(text)) {
    const last = lines.at(-1) as string;
    if (last !== "" && widthOf(last) + widthOf(word) >= width) lines.push(word);
    else lines[lines.length - 1] = last === "" ? word : `${last} ${word}`;
  }
  return lines;
}

export function pad(text: string, width: number, toRight: boolean): string {
  const room = " ".repeat(Math.max(0, width - widthOf(text)));
  return toRight ? room + text : text + room;
}
