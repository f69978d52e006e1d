import type { Game } from "../engine/contract/rule-set.ts";
import { type ShapeData, wordSetOf } from "../engine/contract/shapes.ts";
import type { DecisionSpec, FieldSpecs } from "../engine/contract/spec.ts";
import { child, keysOf } from "./document.ts";
import { CHECK, CLASS, COUNTER, HOUSE_RULE, PART, POLICY, SHIP, SIDE, TOP } from "./keys.ts";
import { builtInsOf } from "./source.ts";

export type JsonSchema = { [keyword: string]: unknown };

const anyOf = (...forms: JsonSchema[]): JsonSchema => ({ anyOf: forms });
const TEXT = anyOf({ type: "string" }, { type: "number" }, { type: "boolean" });
const FROM_PARAMS = { type: "string", pattern: "params" };
const WHOLE = anyOf({ type: "integer" }, { type: "string" });
const YES_NO = anyOf({ type: "boolean" }, { enum: ["yes", "no"] }, FROM_PARAMS);
const definition = (name: string): JsonSchema => ({ $ref: `#/definitions/${name}` });
const EFFECTS = definition("effects");

const listOf = (items: JsonSchema): JsonSchema => ({ type: "array", items });
const mapOf = (values: JsonSchema): JsonSchema =>
  anyOf({ type: "object", additionalProperties: values }, { type: "null" });
const COLUMNS = { type: "object", additionalProperties: TEXT };
/** A row may itself be called `from`, `sheet` or `columns`. */
const orSheet = (values: JsonSchema): JsonSchema => ({
  type: "object",
  properties: {
    from: { description: "A CSV file or an .xlsx workbook.", ...anyOf({ type: "string" }, values) },
    sheet: { description: "The workbook's tab.", ...anyOf(TEXT, values) },
    columns: { description: 'Headings, each with the key that it stands for, or "skip".', ...anyOf(COLUMNS, values) },
  },
  additionalProperties: values,
});
/** Offers these names, and takes any other, which may be the scenario's own. */
const offering = (names: readonly string[]): JsonSchema =>
  names.length === 0 ? { type: "string" } : anyOf({ enum: [...new Set(names)] }, { type: "string" });

function closed(properties: Record<string, JsonSchema>): JsonSchema {
  return anyOf({ type: "object", properties, additionalProperties: false }, { type: "null" });
}

/** The language's keys with their descriptions. One with no schema of its own takes any single value. */
function keyed<Keys extends Record<string, string>>(
  keys: Keys,
  schemas: Partial<Record<keyof Keys, JsonSchema>>,
): Record<string, JsonSchema> {
  return Object.fromEntries(
    Object.entries(keys).map(([key, description]) => [key, { description, ...(schemas[key] ?? TEXT) }]),
  );
}

function shapeSchema(shape: ShapeData): JsonSchema {
  switch (shape.kind) {
    case "integer":
      return anyOf(
        { type: "integer", minimum: shape.min, maximum: shape.max },
        ...(shape.scale ? [{ enum: shape.scale.words }] : []),
        FROM_PARAMS,
      );
    case "word":
      return anyOf(
        {
          enum: [
            ...shape.set.words,
            ...Object.keys(shape.set.aliases ?? {}),
            ...shape.set.words.filter((word) => /^\d+$/.test(word)).map(Number),
          ],
        },
        FROM_PARAMS,
      );
    case "yesNo":
      return YES_NO;
    case "optional":
      return anyOf(shapeSchema(shape.of), { enum: [null, "none"] });
    case "list":
      return anyOf({ ...listOf(shapeSchema(shape.of)), minItems: shape.min, maxItems: shape.max }, { type: "string" });
    case "table":
      return orSheet(shapeSchema(shape.of));
    case "byWord":
      return closed({
        ...Object.fromEntries(shape.set.words.map((word) => [word, shapeSchema(shape.of)])),
        from: { type: "string" },
        sheet: TEXT,
        columns: COLUMNS,
      });
    case "record":
      return closed(Object.fromEntries(Object.entries(shape.members).map(([name, of]) => [name, shapeSchema(of)])));
    case "either":
      return anyOf(...Object.values(shape.members).map(shapeSchema));
    default:
      return TEXT;
  }
}

function fieldSchemas(specs: FieldSpecs | undefined): Record<string, JsonSchema> {
  return Object.fromEntries(
    Object.entries(specs ?? {}).map(([name, spec]) => [
      name,
      {
        description: spec.about,
        ...(spec.default !== undefined && { default: spec.default }),
        ...shapeSchema(spec.type.shape),
      },
    ]),
  );
}

function decisionSchema(decision: DecisionSpec): JsonSchema {
  const word = "options" in decision ? offering(wordSetOf(decision.options).words) : TEXT;
  const answer =
    decision.kind === "pick"
      ? anyOf(closed({ lowest: TEXT, highest: TEXT }), { const: "random" })
      : decision.kind === "ranking"
        ? anyOf(listOf(word), word)
        : word;
  const line = closed({ if: TEXT, do: answer });
  return { description: decision.about, ...anyOf(answer, line, listOf(anyOf(line, answer))) };
}

function gameSchema(game: Game): JsonSchema {
  const { spec, events } = game;
  const builtIn = (key: string): string[] => keysOf(child(builtInsOf(game), key));
  const decisions = Object.entries(spec.decisions ?? {});
  const policyName = offering(builtIn("policies"));
  const policy = definition(`${spec.id}-policy`);
  const parts = Object.entries(spec.parts ?? {}).map(([list, part]) => {
    const entry = closed({ name: TEXT, count: WHOLE, ...fieldSchemas(part.fields) });
    return [list, { description: part.about, ...anyOf(listOf(entry), mapOf(entry)) }];
  });
  const own = { ...fieldSchemas(spec.ship.fields), ...Object.fromEntries(parts) };
  const common = {
    class: offering(builtIn("classes")),
    policy: anyOf(policyName, policy),
    cost: WHOLE,
    tags: anyOf(listOf(TEXT), TEXT),
  };
  const shipClass = definition(`${spec.id}-class`);
  const ship = closed({ ...keyed(SHIP, { ...common, count: WHOLE, copies: mapOf(shipClass) }), ...own });
  const side = keyed(SIDE, {
    policy: common.policy,
    onEscape: { enum: ["win", "draw", "loss"] },
    onTurnLimit: { enum: ["win", "draw"] },
    ships: orSheet(ship),
  });
  const counters = mapOf(
    closed(keyed(COUNTER, { per: { enum: ["ship", "side", "battle"] }, reset: { enum: ["turn", "battle", "never"] } })),
  );
  const part = {
    sets: { type: "object" },
    modify: offering([...Object.keys(spec.rolls), ...Object.keys(spec.values ?? {})]),
    on: { enum: Object.keys(events) },
    option: offering(decisions.filter(([, { kind }]) => kind === "option").map(([name]) => name)),
    with: mapOf(TEXT),
    let: mapOf(TEXT),
    do: EFFECTS,
  };
  const tables = mapOf({ type: "object" });
  const properties = keyed(TOP, {
    include: anyOf(listOf({ type: "string" }), { type: "string" }),
    rules: closed({
      ...fieldSchemas(spec.rules),
      dice: closed(Object.fromEntries(["default", ...Object.keys(spec.rolls)].map((roll) => [roll, TEXT]))),
    }),
    params: mapOf(TEXT),
    tags: common.tags,
    classes: orSheet(shipClass),
    sides: {
      ...orSheet(closed({ ...side, ...fieldSchemas(spec.side?.fields) })),
      if: { required: ["from"] },
      else: { maxProperties: 2 },
    },
    swapSides: YES_NO,
    policies: mapOf(policy),
    counters,
    tables,
    houseRules: mapOf(
      closed(
        keyed(HOUSE_RULE, { ...part, enabled: YES_NO, parts: listOf(closed(keyed(PART, part))), tables, counters }),
      ),
    ),
    variants: mapOf(anyOf({ type: "object" }, { type: "null" })),
    metrics: mapOf(anyOf(TEXT, closed({ of: TEXT, given: TEXT }))),
    checks: listOf(closed(keyed(CHECK, { between: listOf(TEXT), changeBetween: listOf(TEXT) }))),
  });
  const policySchema = closed({
    ...keyed(POLICY, { extends: policyName, mix: mapOf(TEXT) }),
    ...Object.fromEntries(decisions.map(([name, decision]) => [name, decisionSchema(decision)])),
  });
  return {
    [spec.id]: { type: "object", properties, additionalProperties: false },
    [`${spec.id}-class`]: closed({ ...keyed(CLASS, common), ...own }),
    [`${spec.id}-policy`]: policySchema,
  };
}

/** A JSON Schema for scenarios of these games. With several, a file's `ruleset`, if it has one, picks which applies. */
export function schemaFor(games: readonly Game[]): JsonSchema {
  const ids = games.map(({ spec }) => spec.id);
  const effect = anyOf({ type: "string" }, closed({ let: mapOf(TEXT), if: TEXT, do: EFFECTS, else: EFFECTS }));
  const choose = (id: string): JsonSchema =>
    // biome-ignore lint/suspicious/noThenProperty: "then" is JSON Schema's keyword.
    ({ if: { properties: { ruleset: { const: id } }, required: ["ruleset"] }, then: definition(id) });
  // A file that takes its rule set from an include could be for any of them.
  const fitsAnyGame = { if: { required: ["ruleset"] }, else: anyOf(...ids.map(definition)) };
  return {
    $schema: "http://json-schema.org/draft-07/schema#",
    title: "A Broadside scenario",
    type: "object",
    properties: {
      ...Object.fromEntries(Object.entries(TOP).map(([key, description]) => [key, { description }])),
      ruleset: { description: TOP.ruleset, ...offering(ids) },
    },
    additionalProperties: false,
    allOf: ids.length === 1 ? ids.map(definition) : [...ids.map(choose), fitsAnyGame],
    definitions: Object.assign({ effects: anyOf(effect, listOf(effect)) }, ...games.map(gameSchema)),
  };
}
