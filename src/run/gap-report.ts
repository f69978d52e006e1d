// Tells the author of a plug-in what keeps its battles out of WebAssembly, and where.
import { PLUG_IN_QUERY, showLine } from "../engine/faults.ts";
import { ProductError } from "../results/problems.ts";
import type { Gap } from "../wasm/translator.ts";
import { lineFinder } from "./closures.ts";

/** One line for each gap, in the order of the source. */
function describeGaps(gaps: readonly Gap[]): string[] {
  const lineOf = lineFinder();
  const described = gaps.map(({ what, sites }) => {
    const lines = sites.map(lineOf).filter(({ file }) => file !== "");
    // A gap in the engine is the doing of the plug-in's line that called it.
    const line = lines.find(({ file }) => PLUG_IN_QUERY.test(file)) ?? lines[0];
    return line === undefined ? what : `${showLine(line)}: ${what}`;
  });
  return [...new Set(described)].sort(new Intl.Collator("en", { numeric: true }).compare);
}

/** It belongs to no one battle, so it names the rule set itself. */
export class Untranslatable extends ProductError {
  constructor(ruleSet: string, gaps: readonly Gap[]) {
    const lines = [
      `The rule set "${ruleSet}" can't run with --wasm always: too many of its battles need what has no translation.`,
      ...describeGaps(gaps).map((line) => `  ${line}`),
      "Rewrite those lines, or leave out --wasm always: JavaScript gives the same results.",
    ];
    super(lines.join("\n"));
  }
}
