import type { Position } from "../../results/problems.ts";
import { quote } from "../../results/spelling.ts";
import type { Node } from "../document.ts";
import { CHECK } from "../keys.ts";
import { parseFraction } from "../numbers.ts";
import { keyNames, type Reader } from "./reader.ts";

/** A bound that a metric, or its change in a variant, must keep. An open end is null. */
export interface Claim {
  metric: string;
  variant: string | null;
  isChange: boolean;
  least: number | null;
  most: number | null;
  at: Position;
}

export function readChecks(reader: Reader, node: Node | undefined, variants: readonly string[]): Claim[] {
  const amount = (item: Node | undefined): number | null => {
    const text = reader.text(item, "a number or a percentage");
    if (item === undefined || text === undefined) return null;
    return (
      parseFraction(text) ??
      reader.complain(item.at, `Expected a number or a percentage, but found ${quote(text)}.`) ??
      null
    );
  };
  return reader.items(node).flatMap((item) => {
    const written = reader.fields(item, "a check", keyNames(CHECK));
    const pair = written.between ?? written.changeBetween;
    const forms = [written.between, written.changeBetween, written.atLeast ?? written.atMost].filter(Boolean);
    const refuse = (message: string, at = item.at): never[] => reader.complain(at, message) ?? [];
    if (written.metric === undefined) return refuse('A check needs a "metric".');
    if (forms.length !== 1) return refuse('A check needs one of "between", "atLeast", "atMost" and "changeBetween".');
    if (pair !== undefined && reader.items(pair).length !== 2)
      return refuse("Expected two bounds, as in [45%, 55%].", pair.at);
    if (written.changeBetween !== undefined && written.variant === undefined)
      return refuse('"changeBetween" needs a "variant".');
    const [least = null, most = null] = (pair ? reader.items(pair) : [written.atLeast, written.atMost]).map(amount);
    if (least !== null && most !== null && least > most) return refuse("The lower bound must come first.", pair?.at);
    const metric = reader.text(written.metric, "a metric's name");
    const variant = reader.word(written.variant, "variant", variants) ?? null;
    return metric === undefined
      ? []
      : [{ metric, variant, isChange: written.changeBetween !== undefined, least, most, at: written.metric.at }];
  });
}
