// How dice are spelt here, and what to tell someone who spells them as another game or tool does.
import { fold } from "../results/spelling.ts";
import type { DieShape, Treatment } from "./syntax.ts";

const D6 = [1, 2, 3, 4, 5, 6];

export const FUDGE: DieShape = { kind: "fudge", faces: [-1, 0, 1] };
export const D66: DieShape = { kind: "d66", faces: D6.flatMap((tens) => D6.map((units) => 10 * tens + units)) };

/** Each treatment is a function, written like this. */
export const TREATMENTS: Readonly<Record<Treatment, string>> = {
  explode: "explode(d6)",
  reroll: "reroll(2d6, 1)",
  best: "best(3d6, 2)",
  worst: "worst(3d6, 2)",
  dropLowest: "dropLowest(4d6, 1)",
  dropHighest: "dropHighest(4d6, 1)",
};

export const SUFFIXES: Readonly<Record<string, Treatment>> = {
  "!": "explode",
  r: "reroll",
  ro: "reroll",
  k: "best",
  kh: "best",
  kl: "worst",
  dl: "dropLowest",
  dh: "dropHighest",
};

export function treatmentCalled(name: string): Treatment | undefined {
  return (Object.keys(TREATMENTS) as Treatment[]).find((treatment) => fold(treatment) === fold(name));
}

const DICE = String.raw`\b(\d{0,4}d\d{1,7})`;
const ENDS = String.raw`(?=\s*(?:$|[),\]]|and\b|or\b|then\b|else\b))`;

/** Patterns, each with advice in which `$1` and `$2` are its groups. The first that fits is given. */
const OTHER_SPELLINGS: [string, string][] = [
  [String.raw`${DICE}\s*x\s*(\d+)\b`, 'To multiply, write "$1 * $2".'],
  [String.raw`\b(\d+)\s*x\s*${DICE}`, 'To multiply, write "$1 * $2".'],
  [String.raw`${DICE}\s*(?:>=|≥|>)\s*(\d+)[fs]\d*\b`, 'To count the dice that show $2 or more, write "hits($1, $2)".'],
  [String.raw`${DICE}(?:c?s|t|h)(?:>=|>)?(\d+)\b`, 'To count the dice that show $2 or more, write "hits($1, $2)".'],
  [String.raw`${DICE}(?:e\d*|x|xo)\b`, 'For dice that explode, write "$1!".'],
  [String.raw`${DICE}!(?:p|\d+)\b`, 'Dice explode on their highest face, as "$1!".'],
  [String.raw`${DICE}d(\d+)\b`, 'To drop the lowest, write "$1dl$2".'],
  [String.raw`${DICE}[bh](\d+)\b`, 'To keep the highest, write "$1kh$2".'],
  [String.raw`${DICE}[wl](\d+)\b`, 'To keep the lowest, write "$1kl$2".'],
  [String.raw`${DICE}\s*\+${ENDS}`, 'Add a number, as in "$1 + 1". To roll a number or more, write "$1 >= 4".'],
  [String.raw`,\s*(\d+)\+\s*\)`, 'Leave out the "+": "hits(5d6, $1)" counts the dice that show $1 or more.'],
  [String.raw`\b(\d+)\+${ENDS}`, 'For $1 or more, write "d6 >= $1", or count such dice with "hits(5d6, $1)".'],
  [String.raw`\b(\d+)\s*%${ENDS}`, 'For a chance of $1%, write "d% <= $1".'],
  [String.raw`\b(\d+)w(\d+)\b`, 'Write dice with a "d", as "$1d$2".'],
  [String.raw`\b(\d+)d\b(?![({%])`, 'Say how many sides, as in "$1d6".'],
  [String.raw`\b(\d+)\s+(d\d+)\b`, 'Write dice with no space, as "$1$2".'],
  [
    String.raw`(?<![\w.])(?!(?:if|then|else|and|or|not|in)\s)([a-z][\w.]*\s|[nx])(d\d+)\b`,
    'Put the count in brackets, as "($1)$2".',
  ],
];

/** Our spelling of other dice notation, if the fault at this offset lies in some. */
export function spellingAdvice(text: string, at: number): string | undefined {
  for (const [pattern, advice] of OTHER_SPELLINGS) {
    for (const found of text.matchAll(new RegExp(pattern, "gi"))) {
      const isHere = at >= found.index && text.slice(found.index + found[0].length, at).trim() === "";
      if (isHere) return advice.replace(/\$(\d)/g, (_, group) => (found[group] as string).trim());
    }
  }
  return undefined;
}
