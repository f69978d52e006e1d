import type { Game } from "../engine/contract/rule-set.ts";
import type { ShapeData } from "../engine/contract/shapes.ts";
import type { FieldSpecs } from "../engine/contract/spec.ts";
import { findWord } from "../results/spelling.ts";
import { child, keysOf } from "./document.ts";
import { flowText } from "./reference/text.ts";
import { builtInsOf } from "./source.ts";

const MOST_SHOWN = 6;

const SMALLEST_GAME = `# A whole game. Fight it with "broadside run", and see all that you can write with "broadside rules blank".
name: My game
ruleset: blank
maxTurns: 30

# What every ship has. What a track loses is damage.
fields:
  hull: { default: 6, track: yes, atZero: sunk }
  guns: { default: 3, min: 0 }

# Named dice. A house rule can modify them.
rolls:
  volley: (self.guns)d6

# The phases of a turn, in order.
turn:
  - phase: gunnery
    each: ships   # Each ship has a go, as self. Its target is the first enemy that is fighting.
    simultaneous: yes   # Damage lands when all have fired.
    do: target.hull -= hits(roll(volley), 5)   # Each 5 or 6 is a hit.

sides:
  Red:
    ships:
      Hawk: { guns: 4 }
  Blue:
    ships:
      Bear: { hull: 8 }

# "broadside compare" says what each of these changes.
variants:
  heavier-bear: { Bear.guns: 4 }
`;

/** The plainest value that a shape allows. */
function sampleOf(shape: ShapeData): unknown {
  if (shape.kind === "integer") return Math.min(Math.max(shape.min, 3), shape.max);
  if (shape.kind === "word") return shape.set.words[0];
  if (shape.kind === "list") return Array.from({ length: shape.min }, () => sampleOf(shape.of));
  if (shape.kind === "table") return { "..0": sampleOf(shape.of), "1..": sampleOf(shape.of) };
  if (shape.kind === "byWord") return Object.fromEntries(shape.set.words.map((word) => [word, sampleOf(shape.of)]));
  if (shape.kind === "record")
    return Object.fromEntries(Object.entries(shape.members).map(([name, of]) => [name, sampleOf(of)]));
  if (shape.kind === "either") return sampleOf(Object.values(shape.members)[0] as ShapeData);
  return shape.kind === "dice" ? "d6" : shape.kind === "yesNo" ? false : null;
}

/** Required fields are written out, and a few of the others are there to be uncommented. */
function fieldLines(specs: FieldSpecs | undefined, indent: string, given: readonly string[] = []): string[] {
  const all = Object.entries(specs ?? {});
  const required = all.filter(
    ([name, spec]) => spec.default === undefined && spec.type.shape.kind !== "optional" && !given.includes(name),
  );
  const optional = all
    .filter(([, spec]) => spec.default !== undefined && typeof spec.default !== "object")
    .slice(0, MOST_SHOWN);
  return [
    ...required.map(([name, { type, about }]) => `${indent}${name}: ${flowText(sampleOf(type.shape))}   # ${about}`),
    ...optional.map(([name, spec]) => `${indent}# ${name}: ${flowText(spec.default)}   # ${spec.about}`),
  ];
}

/** A commented scenario that runs as it is. `ruleset` is how the file will name the game. */
export function starterFor(game: Game, ruleset: string): string {
  const { spec } = game;
  if (spec.hasPhases) return SMALLEST_GAME;
  const builtIns = builtInsOf(game);
  const [classes, policies] = [keysOf(child(builtIns, "classes")), keysOf(child(builtIns, "policies"))];
  const [usual] = classes;
  const policy = findWord("expert", policies) ?? policies[0];
  const roll = Object.entries(spec.rolls).filter(
    ([, { who, dice, inputs }]) => who === "pair" && dice === undefined && inputs?.some(({ role }) => role === "plus"),
  );
  const [modified] =
    roll.find(([name]) => /gun|fire|attack|melee/i.test(name)) ?? roll[0] ?? Object.entries(spec.rolls)[0] ?? [];
  const side = (name: string, ship: string, isFirst: boolean): string[] => [
    `  ${name}:`,
    `    policy: ${policy}${isFirst ? `   # How it plays: ${policies.join(", ")}, or one of your own.` : ""}`,
    ...fieldLines(spec.side?.fields, "    ").filter((line) => isFirst || !line.trimStart().startsWith("#")),
    "    ships:",
    `      ${ship}:`,
    ...(usual === undefined
      ? []
      : [`        class: ${usual}${isFirst ? `   # Or ${classes.slice(1).join(", ")}.` : ""}`]),
    ...(isFirst ? ["        # count: 2   # Copies of this ship."] : []),
    ...fieldLines(spec.ship.fields, "        ", keysOf(child(builtIns, "classes", usual ?? ""))).filter(
      (line) => isFirst || !line.trimStart().startsWith("#"),
    ),
  ];
  const houseRule = [
    '# Rules of your own. "broadside compare" says what each one changes.',
    "houseRules:",
    "  opening-luck:",
    `    modify: ${modified}`,
    "    if: turn <= 3",
    "    add: 1",
    "",
  ];
  return [
    `# ${spec.title}. Fight it with "broadside run", and see all that you can write with "broadside rules ${spec.id}".`,
    "name: My scenario",
    `ruleset: ${/^[\w./-]+$/.test(ruleset) ? ruleset : JSON.stringify(ruleset)}`,
    "battles: 20000   # Four times as many battles halve the error.",
    "",
    "# The game's parameters. Remove a # to change one.",
    "rules:",
    ...fieldLines(spec.rules, "  "),
    "",
    "sides:",
    ...side("Red", "Hawk", true),
    ...side("Blue", "Bear", false),
    "",
    ...(modified === undefined ? [] : houseRule),
    '# What must stay true. "broadside check" tests it.',
    "checks:",
    "  - metric: ending.turnLimit",
    "    atMost: 99%",
    "",
  ].join("\n");
}
