import { stringify } from "#csv-stringify";
import { InputError } from "../results/problems.ts";
import { quote } from "../results/spelling.ts";
import { printable } from "./text.ts";

export type CsvRow = readonly (string | number | boolean | null | undefined)[];

function decimalMarkOf(locale: string): string {
  const tag = locale.replace(/\..*/, "").replaceAll("_", "-");
  try {
    if (Intl.NumberFormat.supportedLocalesOf(tag).length > 0) {
      return (
        new Intl.NumberFormat(tag, { numberingSystem: "latn" })
          .formatToParts(1.5)
          .find(({ type }) => type === "decimal")?.value ?? "."
      );
    }
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
  }
  throw new InputError(`--csv-locale: ${quote(locale)} is not a known locale. Write one such as en, de or fr-CH.`);
}

/** Writes rows as a spreadsheet in some locale reads them. Text stays text, and numbers stay numbers. */
export class CsvWriter {
  /** What a file starts with: a byte-order mark, if a locale was named. */
  readonly start: string;
  private readonly decimalMark: string;

  constructor(locale?: string) {
    this.decimalMark = locale === undefined ? "." : decimalMarkOf(locale);
    this.start = locale === undefined ? "" : "\ufeff";
  }

  rows(rows: readonly CsvRow[]): string {
    return stringify(rows as CsvRow[], {
      delimiter: this.decimalMark === "," ? ";" : ",",
      escape_formulas: true,
      cast: {
        boolean: String,
        string: (text) => ({ value: printable(text), quoted: /^[\d.,]|[,;]/.test(text) }),
        number: (number) => ({ value: String(number).replace(".", this.decimalMark), escape_formulas: false }),
      },
    });
  }
}
