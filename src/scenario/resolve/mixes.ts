import type { Entry, Node } from "../document.ts";
import { parseFraction } from "../numbers.ts";
import { describe, type Reader } from "./reader.ts";

/** Lets three thirds be written as 33% each. */
const ROUNDING = 0.0101;
const MOST_MEMBERS = 100;

/** The entries of a `mix`, each with its share. Those with none are kept, so that their names are checked. */
export function readShares(reader: Reader, node: Node): (Entry & { share: number })[] {
  const problemsBefore = reader.problems.length;
  const members = reader.entries(node, 'a mix, as in "{ bold: 60%, wary: 40% }",').map((entry) => {
    const { value } = entry;
    const share = value.kind === "scalar" ? parseFraction(value.text ?? "") : undefined;
    if (share === undefined || share < 0 || share > 1)
      reader.complain(value.at, `Expected a share, such as 60% or 0.6, but found ${describe(value)}.`);
    return { ...entry, share: share ?? 0 };
  });
  const total = members.reduce((sum, { share }) => sum + share, 0);
  if (members.length > MOST_MEMBERS) reader.complain(node.at, `A mix is limited to ${MOST_MEMBERS} policies.`);
  if (reader.problems.length === problemsBefore && Math.abs(total - 1) > ROUNDING)
    reader.complain(node.at, `The shares of a mix must add up to 100%, and these make ${+(100 * total).toFixed(2)}%.`);
  return members;
}
