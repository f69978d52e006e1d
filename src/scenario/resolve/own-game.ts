// The keys by which a file writes a whole game.
import { SCENARIO_EVENTS } from "../../engine/contract/spec.ts";
import { LIMITS } from "../../results/limits.ts";
import type { Formula, OwnProcedure, Phase, Ranking } from "../../results/scenario.ts";
import { fold } from "../../results/spelling.ts";
import { child, type Mapping, type Node, textOf } from "../document.ts";
import { PHASE } from "../keys.ts";
import { declaredNames } from "./declared.ts";
import { readEffects } from "./effects.ts";
import { keyNames, type Reader } from "./reader.ts";
import { readYesNo } from "./values.ts";

/** A roll is its dice, or `{ dice, about }`. A value is its expression, or `{ value, about }`. */
export function readFormulas(reader: Reader, document: Mapping, key: "rolls" | "values"): Formula[] {
  const { rolls, values = {} } = reader.game.spec;
  const [own, what] = key === "rolls" ? (["dice", "roll"] as const) : (["value", "value"] as const);
  return declaredNames(reader, document, key, [...Object.keys(rolls), ...Object.keys(values), "default"]).map(
    (entry) => {
      const { value, at } = entry;
      const written: Partial<Record<string, Node>> =
        value.kind === "map" ? reader.fields(value, `the ${what} "${entry.key}"`, [own, "about"]) : { [own]: value };
      if (written[own] === undefined) reader.complain(at, `The ${what} "${entry.key}" needs "${own}".`);
      const formula = reader.named(entry, { value: "0", about: reader.text(written.about, "text") });
      return reader.expressions<Formula>(formula, { value: written[own] });
    },
  );
}

export function readProcedures(reader: Reader, document: Mapping): OwnProcedure[] {
  const events = [...Object.keys(reader.game.events), ...Object.keys(SCENARIO_EVENTS)];
  // Nothing else raises `attacked` in this game, so a procedure may.
  return declaredNames(
    reader,
    document,
    "procedures",
    events.filter((name) => name !== "attacked"),
  ).map((entry) => reader.named(entry, { do: readEffects(reader, entry.value) }));
}

export function readPhases(reader: Reader, node: Node | undefined): Phase[] {
  if (node?.kind === "map" && child(node, "phase") === undefined && child(node, "do") === undefined)
    return (
      reader.complain(node.at, 'Expected "turn" as a list of phases, each starting with "- phase:" and its name.') ?? []
    );
  const items = reader.items(node);
  const excess = items[LIMITS.ownNames];
  if (excess !== undefined) reader.complain(excess.at, `A turn is limited to ${LIMITS.ownNames} phases.`);
  return items.slice(0, LIMITS.ownNames).map((item, i) => readPhase(reader, item, i + 1));
}

function readRanking(reader: Reader, node: Node, key: string): Ranking {
  const written = reader.fields(node, `"${key}"`, ["highest", "lowest"]);
  if (Object.keys(written).length === 1) return reader.expressions({}, written) as Ranking;
  reader.complain(node.at, 'Give one of "highest" and "lowest".');
  return { highest: "0" };
}

/** Every ship or side ties, and so the dice decide. */
const AT_RANDOM: Ranking = { highest: "0" };

function readOrder(reader: Reader, node: Node | undefined): Phase["order"] {
  if (node === undefined || node.kind === "map") return node && readRanking(reader, node, "order");
  const word = reader.word(node, "order", ["alternate", "random", "written"]);
  return word === "random" ? AT_RANDOM : word === "alternate" ? word : undefined;
}

function readPhase(reader: Reader, node: Node, number: number): Phase {
  const written = reader.fields(node, "a phase", keyNames(PHASE));
  const refuse = (at: Node | undefined, message: string): undefined => at && reader.complain(at.at, message);
  if (written.do === undefined && node.kind === "map") refuse(node, 'A phase needs a "do".');
  const each = reader.word(written.each, "group", ["ships", "sides"]);
  const order = readOrder(reader, written.order);
  if (written.each === undefined) refuse(written.order, '"order" goes with "each: ships" or "each: sides".');
  else if (order === "alternate" && each === "sides") refuse(written.order, '"alternate" goes with "each: ships".');
  if (order !== "alternate") refuse(written.first, '"first" goes with "order: alternate".');
  const name = reader.text(written.phase, "the phase's name") ?? `phase ${number}`;
  if (fold(name) === "none")
    refuse(written.phase, `A phase can't be called "none", which is what "phase" is between phases.`);
  const isRandom = fold(textOf(written.first) ?? "") === "random";
  const first =
    written.first?.kind === "map" ? readRanking(reader, written.first, "first") : isRandom ? AT_RANDOM : undefined;
  const phase: Phase = {
    phase: name,
    about: reader.text(written.about, "text"),
    each,
    order,
    first,
    simultaneous: readYesNo(reader, written.simultaneous, "simultaneous") || undefined,
    together: readYesNo(reader, written.together, "together") || undefined,
    do: readEffects(reader, written.do),
  };
  reader.remember(phase, "name", written.phase ?? node);
  return reader.expressions(phase, {
    if: written.if,
    target: written.target,
    first: first ? undefined : written.first,
  });
}
