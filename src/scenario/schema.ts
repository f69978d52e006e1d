import { DESTINATION, decisionsOf, hasDestinations } from "../engine/contract/own-vocabulary.ts";
import type { Game } from "../engine/contract/rule-set.ts";
import { type ShapeData, wordSetOf } from "../engine/contract/shapes.ts";
import { DEPARTURES, type DecisionSpec, Edge, type FieldSpecs, SCENARIO_EVENTS } from "../engine/contract/spec.ts";
import { child, entriesOf, keysOf, type Mapping } from "./document.ts";
import {
  CHECK,
  COUNTER,
  DECISION,
  DECK,
  EFFECT,
  FIELD,
  GAME,
  HOUSE_RULE,
  MOVE,
  OPTION,
  ORDERS,
  PART,
  PHASE,
  POLICY,
  SHIP,
  SIDE,
  TOP,
  VICTORY,
  ZONE,
} from "./keys.ts";
import { builtInsOf } from "./source.ts";

export type JsonSchema = { [keyword: string]: unknown };

const anyOf = (...forms: JsonSchema[]): JsonSchema => ({ anyOf: forms });
const TEXT = { type: ["string", "number", "boolean"] };
const FROM_PARAMS = { type: "string", pattern: "params" };
const WHOLE = { type: ["integer", "string"] };
const YES_NO = anyOf({ type: "boolean" }, { enum: ["yes", "no"] }, FROM_PARAMS);
const definition = (name: string): JsonSchema => ({ $ref: `#/definitions/${name}` });
/** The prefix keeps these apart from a game's definitions, which start with its id. */
const shared = (name: string): JsonSchema => definition(`any.${name}`);
const EFFECTS = shared("effects");

const listOf = (items: JsonSchema): JsonSchema => ({ type: "array", items });
const mapOf = (values: JsonSchema): JsonSchema => ({ type: ["object", "null"], additionalProperties: values });
const COLUMNS = { type: "object", additionalProperties: TEXT };
/** A row may itself be called `from`, `sheet` or `columns`, so those take anything. */
const orSheet = (values: JsonSchema): JsonSchema => ({
  type: "object",
  properties: {
    from: { description: "A CSV file or an .xlsx workbook." },
    sheet: { description: "The workbook's tab." },
    columns: { description: 'Headings, each with the key that it stands for, or "skip".' },
  },
  additionalProperties: values,
});
/** Offers these names, and takes any other, which may be the scenario's own. */
const offering = (names: readonly string[]): JsonSchema =>
  names.length === 0 ? { type: "string" } : anyOf({ enum: [...new Set(names)] }, { type: "string" });

/** A map with these keys. Any other must fit `others`. */
function record(properties: Record<string, JsonSchema>, others: JsonSchema | false): JsonSchema {
  return { type: ["object", "null"], properties, additionalProperties: others };
}

const closed = (properties: Record<string, JsonSchema>): JsonSchema => record(properties, false);
const OWNER = { enum: ["ship", "side", "battle"] };
const POINT = anyOf({ ...listOf(WHOLE), minItems: 2, maxItems: 2 }, { type: "string" });
const PLACE = anyOf(offering(wordSetOf(Edge).words), POINT);
const EXTREME = closed({ lowest: TEXT, highest: TEXT });
/** A blank takes back what an included file wrote. */
const orBlank = (schema: JsonSchema): JsonSchema => anyOf(schema, { type: "null" });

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

function linesOf(answer: JsonSchema): JsonSchema {
  const line = closed({ if: TEXT, do: answer });
  return anyOf(answer, line, listOf(anyOf(line, answer)));
}

function answerTo(decision: DecisionSpec): JsonSchema {
  const word = "options" in decision ? offering(wordSetOf(decision.options).words) : TEXT;
  if (decision.kind === "pick") return anyOf(EXTREME, { const: "random" });
  return decision.kind === "ranking" ? anyOf(listOf(word), word) : word;
}

/** What is written alike in every game. */
function commonDefinitions(): Record<string, JsonSchema> {
  const [names, move] = [mapOf(TEXT), closed(keyed(MOVE, {}))];
  const effect = anyOf(
    { type: "string" },
    closed(keyed(EFFECT, { let: names, with: names, move, do: EFFECTS, else: EFFECTS })),
  );
  const words = anyOf(listOf(TEXT), TEXT);
  const options = anyOf(words, mapOf(closed(keyed(OPTION, { do: EFFECTS }))));
  const deck = keyed(DECK, { cards: anyOf(words, orSheet(WHOLE)), per: OWNER });
  return {
    effects: orBlank(anyOf(effect, listOf(effect))),
    counters: mapOf(closed(keyed(COUNTER, { per: OWNER, reset: { enum: ["turn", "battle", "never"] } }))),
    tables: mapOf({ type: "object" }),
    fields: mapOf(anyOf(TEXT, closed(keyed(FIELD, { words, track: YES_NO, atZero: { enum: DEPARTURES } })))),
    decks: mapOf(anyOf(listOf(TEXT), closed({ ...deck, from: { type: "string" }, sheet: TEXT, columns: COLUMNS }))),
    decisions: mapOf(
      closed(
        keyed(DECISION, {
          kind: { enum: ["yesNo", "option", "amount", "ship"] },
          among: { enum: ["enemies", "friends"] },
          options,
        }),
      ),
    ),
    zones: mapOf(closed(keyed(ZONE, { from: POINT, to: POINT, at: POINT }))),
    victory: closed(keyed(VICTORY, { playOn: YES_NO })),
  };
}

const referTo = (...names: string[]): Record<string, JsonSchema> =>
  Object.fromEntries(names.map((name) => [name, shared(name)]));
const DECLARED = referTo("counters", "tables", "fields", "decks", "decisions");

/** Holds for a file that may have its own `fields` or `decisions`: itself, in a house rule, or from an include. */
function mayDeclare(key: string, bundled: ReadonlyMap<string, Mapping>): JsonSchema {
  const declares = (document: Mapping): boolean =>
    [document, ...entriesOf(child(document, "houseRules")).map(({ value }) => value)].some((one) => child(one, key));
  const names = [...bundled].flatMap(([name, document]) => (declares(document) ? [] : [name]));
  const plain = names.length === 0 ? false : { enum: names };
  const hasNone = { not: { type: "object", required: [key] } };
  const include = { anyOf: [plain, { type: "array", items: plain }] };
  return { not: { ...hasNone, properties: { houseRules: { additionalProperties: hasNone }, include } } };
}

/** Holds every ship and class to one schema, and every side to another. */
function throughFleets(ship: JsonSchema, side: Record<string, JsonSchema> = {}): Record<string, JsonSchema> {
  const every = (row: JsonSchema): JsonSchema => ({ properties: { columns: true }, additionalProperties: row });
  const withCopies = { allOf: [ship, { properties: { copies: { additionalProperties: ship } } }] };
  return { classes: every(ship), sides: every({ properties: { ...side, ships: every(withCopies) } }) };
}

/** Ships and policies take any key, which may be the scenario's own. This refuses those in a file that declares none. */
function onlyKnownKeys(shipKeys: string[], policyKeys: string[]): JsonSchema[] {
  const policy = { propertyNames: { enum: policyKeys } };
  const policies = {
    policies: { additionalProperties: policy },
    ...throughFleets({ properties: { policy } }, { policy }),
  };
  return [
    { if: shared("has-fields"), else: { properties: throughFleets({ propertyNames: { enum: shipKeys } }) } },
    { if: shared("has-decisions"), else: { properties: policies } },
  ];
}

/** A game's definitions start with its key, such as `blank/hex`, but a `$ref` can't have a slash there. */
const nameOf = (key: string): string => key.replace("/", "-");

/** The keys that only the blank game has. Its parameters are those of its map. */
function ownGameKeys(key: string, { spec }: Game): Record<string, JsonSchema> {
  const kind = key.split("/")[1];
  const formulas = (name: string): JsonSchema => mapOf(anyOf(TEXT, closed({ [name]: TEXT, about: TEXT })));
  const phase = keyed(PHASE, {
    each: { enum: ["ships", "sides"] },
    order: anyOf({ enum: ["alternate", "random", "written"] }, EXTREME),
    first: anyOf(TEXT, EXTREME),
    simultaneous: YES_NO,
    together: YES_NO,
    do: EFFECTS,
  });
  return {
    ...keyed(GAME, {
      rolls: formulas("dice"),
      values: formulas("value"),
      procedures: mapOf(EFFECTS),
      turn: anyOf(listOf(closed(phase)), closed(phase)),
      map: kind === undefined ? { type: "null" } : closed({ kind: { const: kind }, ...fieldSchemas(spec.rules) }),
      example: definition(`${nameOf(key)}-keys`),
    }),
    rules: { description: TOP.rules, ...closed({ dice: mapOf(TEXT) }) },
  };
}

function gameSchema(key: string, game: Game): JsonSchema {
  const { spec, events } = game;
  const id = nameOf(key);
  const eventNames = Object.keys({ ...events, ...SCENARIO_EVENTS });
  const builtIn = (key: string): string[] => keysOf(child(builtInsOf(game), key));
  const decisions = Object.entries(
    decisionsOf(game, spec.hasPhases ? { turn: [{ phase: "", order: "alternate", do: [] }] } : {}),
  );
  const policyName = offering(builtIn("policies"));
  const policy = definition(`${id}-policy`);
  const parts = Object.entries(spec.parts ?? {}).map(([list, part]) => {
    const entry = closed({ name: TEXT, count: WHOLE, ...fieldSchemas(part.fields) });
    return [list, { description: part.about, ...anyOf(listOf(entry), mapOf(entry)) }];
  });
  const { arrives, destination } = keyed(ORDERS, { arrives: orBlank(TEXT), destination: orBlank(PLACE) });
  const own = {
    ...(hasDestinations(game) ? { arrives, destination } : { arrives }),
    ...fieldSchemas(spec.ship.fields),
    ...Object.fromEntries(parts),
  };
  const common = {
    class: offering(builtIn("classes")),
    policy: anyOf(policyName, policy),
    cost: WHOLE,
    tags: anyOf(listOf(TEXT), TEXT),
  };
  const shipClass = definition(`${id}-class`);
  const ship = { ...keyed(SHIP, { ...common, count: WHOLE, copies: mapOf(shipClass) }), ...own };
  const side = keyed(SIDE, {
    policy: common.policy,
    onEscape: { enum: ["win", "draw", "loss", null] },
    onTurnLimit: { enum: ["win", "draw", null] },
    ships: orSheet(definition(`${id}-ship`)),
  });
  const part = {
    sets: { type: "object" },
    modify: offering([...Object.keys(spec.rolls), ...Object.keys(spec.values ?? {})]),
    reroll: offering(Object.keys(spec.rolls)),
    on: spec.hasPhases ? offering(eventNames) : { enum: eventNames },
    option: offering(decisions.filter(([, { kind }]) => kind === "option").map(([name]) => name)),
    with: mapOf(TEXT),
    let: mapOf(TEXT),
    do: EFFECTS,
  };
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
    ...DECLARED,
    ...referTo("zones", "victory"),
    houseRules: mapOf(
      closed(keyed(HOUSE_RULE, { ...part, enabled: YES_NO, parts: listOf(closed(keyed(PART, part))), ...DECLARED })),
    ),
    variants: mapOf(anyOf({ type: "object" }, { type: "null" })),
    metrics: mapOf(anyOf(TEXT, closed({ of: TEXT, given: TEXT }))),
    checks: listOf(closed(keyed(CHECK, { between: listOf(TEXT), changeBetween: listOf(TEXT) }))),
  });
  const answers = decisions.map(([name, decision]) => {
    const answer = name === DESTINATION && hasDestinations(game) ? PLACE : answerTo(decision);
    return [name, { description: decision.about, ...linesOf(answer) }];
  });
  const policyKeys = { ...keyed(POLICY, { extends: policyName, mix: mapOf(TEXT) }), ...Object.fromEntries(answers) };
  return {
    [id]: { allOf: [definition(`${id}-keys`), ...onlyKnownKeys(Object.keys(ship), Object.keys(policyKeys))] },
    [`${id}-keys`]: {
      type: "object",
      properties: { ...properties, ...(spec.hasPhases && ownGameKeys(key, game)) },
      additionalProperties: false,
    },
    [`${id}-ship`]: record(ship, TEXT),
    [`${id}-class`]: { allOf: [definition(`${id}-ship`)], propertyNames: { not: { enum: ["count", "copies"] } } },
    [`${id}-policy`]: record(policyKeys, linesOf(anyOf(TEXT, EXTREME))),
  };
}

/**
 * A JSON Schema for scenarios of these games. With several, a file's `ruleset`, if it has one, picks which applies.
 * The games are by `gameKey`, and `bundled` has the files that an `include` may name.
 */
export function schemaFor(games: ReadonlyMap<string, Game>, bundled: ReadonlyMap<string, Mapping>): JsonSchema {
  const ids = [...new Set([...games.values()].map(({ spec }) => spec.id))];
  const formsOf = (id: string): JsonSchema =>
    anyOf(...[...games].flatMap(([key, { spec }]) => (spec.id === id ? [definition(nameOf(key))] : [])));
  const tests = ["fields", "decisions"].map((key) => ({ [`has-${key}`]: mayDeclare(key, bundled) }));
  const common = Object.entries(Object.assign(commonDefinitions(), ...tests)).map(([name, schema]) => ({
    [`any.${name}`]: schema,
  }));
  const choose = (id: string): JsonSchema =>
    // biome-ignore lint/suspicious/noThenProperty: "then" is JSON Schema's keyword.
    ({ if: { properties: { ruleset: { const: id } }, required: ["ruleset"] }, then: formsOf(id) });
  // A file that takes its rule set from an include could be for any of them.
  const fitsAnyGame = { if: { required: ["ruleset"] }, else: anyOf(...ids.map(formsOf)) };
  return {
    $schema: "http://json-schema.org/draft-07/schema#",
    title: "A Broadside scenario",
    type: "object",
    properties: {
      ...Object.fromEntries(Object.entries({ ...TOP, ...GAME }).map(([key, description]) => [key, { description }])),
      ruleset: { description: TOP.ruleset, ...offering(ids) },
    },
    additionalProperties: false,
    allOf: ids.length === 1 ? ids.map(formsOf) : [...ids.map(choose), fitsAnyGame],
    definitions: Object.assign({}, ...common, ...[...games].map(([key, game]) => gameSchema(key, game))),
  };
}
