import { stringify } from "#csv-stringify";
import { InputError } from "../results/problems.ts";
import { quote } from "../results/spelling.ts";
import { printable } from "./text.ts";

export type CsvRow = readonly (string | number | boolean | null | undefined)[];

interface Marks {
  decimal: string;
  separator: string;
}

/** Their spreadsheets part cells with semicolons, whichever decimal mark they use. */
const SEMICOLON_REGIONS = ["CH", "LI"];
const MOST_TEXTS_KEPT = 50_000;

function marksOf(locale: string): Marks {
  const tag = locale.replace(/\..*/, "").replaceAll("_", "-");
  try {
    if (Intl.NumberFormat.supportedLocalesOf(tag).length > 0) {
      const parts = new Intl.NumberFormat(tag, { numberingSystem: "latn" }).formatToParts(1.5);
      const decimal = parts.find(({ type }) => type === "decimal")?.value ?? ".";
      const { region = "" } = new Intl.Locale(tag).maximize();
      return { decimal, separator: decimal === "," || SEMICOLON_REGIONS.includes(region) ? ";" : "," };
    }
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
  }
  throw new InputError(`--csv-locale: ${quote(locale)} is not a known locale. Write one such as en, de or fr-CH.`);
}

/** A value that is a number, though it is kept as text, as a number. Otherwise a minus sign would be escaped. */
export function asNumberIfPlain<Value>(value: Value): Value | number {
  return typeof value === "string" && /^[-+]?(0|[1-9]\d*)(\.\d+)?$/.test(value) ? Number(value) : value;
}

/** Writes rows as a spreadsheet in some locale reads them. Text stays text, and numbers stay numbers. */
export class CsvWriter {
  /** What a file starts with: a byte-order mark, without which Excel misreads UTF-8. */
  readonly start: string = "\ufeff";
  private readonly marks: Marks;
  private readonly texts = new Map<string, string>();

  constructor(locale?: string) {
    this.marks = locale === undefined ? { decimal: ".", separator: "," } : marksOf(locale);
  }

  rows(rows: readonly CsvRow[]): string {
    return rows.map((row) => `${row.map(this.cell).join(this.marks.separator)}\n`).join("");
  }

  /** The library reads all its options again for each cell. So it is asked only about text, and only once for each. */
  private readonly cell = (value: CsvRow[number]): string => {
    if (typeof value === "number") return String(value).replace(".", this.marks.decimal);
    if (typeof value !== "string") return String(value ?? "");
    if (this.texts.size > MOST_TEXTS_KEPT) this.texts.clear();
    const written =
      this.texts.get(value) ??
      stringify([[value]], {
        delimiter: this.marks.separator,
        eof: false,
        escape_formulas: true,
        cast: { string: (text) => ({ value: printable(text), quoted: /^[\d.,]|[,;]/.test(text) }) },
      });
    this.texts.set(value, written);
    return written;
  };
}
