// Rolls, values and events. Each becomes one function, with the house rules on it written in place, so a point with
// no house rule costs nothing.
import { mentions } from "../../expr/scope.ts";
import { INTEGER, type Type } from "../../expr/types.ts";
import type { Procedure } from "../contract/rule-set.ts";
import { typeOf } from "../contract/shapes.ts";
import type { Input, PointSpec, RollSpec, ValueSpec } from "../contract/spec.ts";
import { Recent } from "../state/memory.ts";
import { boundedBy } from "./bounds.ts";
import type { Build } from "./build.ts";
import type { HouseRules } from "./house-rules.ts";
import { actorsOf, inputsOf, type Point, parametersOf, type Scopes, subjectOf, withTarget } from "./scopes.ts";

function inputsWithRole({ inputs = [] }: PointSpec, role: Input["role"]): string[] {
  return inputs.flatMap((input, i) => (input.role === role ? [`$in${i}`] : []));
}

/** The functions of a roll's, value's or event's handle, by name. */
type Slots = Record<string, Procedure>;

/**
 * Rule code calls `method`. Inputs that come as a record are unpacked by a wrapper, and `inOrder` takes them one by one,
 * for the calls that our own build has unpacked already (scripts/unpack-inputs.ts).
 */
function linkPoint(build: Build, point: PointSpec, method: string, body: string): Slots {
  const inOrder = build.link(parametersOf(point), body);
  const keys = (point.inputs ?? []).flatMap(({ key }) => key ?? []);
  if (keys.length === 0) return { [method]: inOrder };
  const unpacked = [...subjectOf(point), ...keys.map((key) => `inputs.${key}`)];
  const call = `return ${build.hoist(parametersOf(point), body)}(${unpacked});`;
  return { [method]: build.link([...subjectOf(point), "inputs"], call), inOrder };
}

export function rollStream(build: Build, name: string, { who }: RollSpec): string {
  return build.stream(who, `roll ${name}`);
}

/** Code for a roll's dice, and code for their name in the log. */
function compileRollDice(
  build: Build,
  scopes: Scopes,
  name: string,
  roll: RollSpec,
  stream: string,
  watched: boolean,
): { code: string; label: string } {
  const [given] = inputsWithRole(roll, "dice");
  const [sides] = inputsWithRole(roll, "sides");
  const replaced = (wanted: string) => build.scenario.dice.find((entry) => entry.roll === wanted);
  const usual = (roll.dice ?? given ?? sides) === undefined;
  const entry = replaced(name) ?? (usual ? replaced("default") : undefined);
  if (entry === undefined && given !== undefined) return { code: `${given}.roll(${stream})`, label: `${given}.text` };
  if (entry === undefined && sides !== undefined)
    return { code: `(below(${stream}, ${sides}) + 1)`, label: `"d" + ${sides}` };
  const source = entry ?? { dice: roll.dice ?? build.game.spec.usualDice };
  // The default dice serve rolls of every kind, so they can count on no `self`.
  const scope = scopes.at(entry?.roll === "default" ? { who: "battle" } : roll, { refusal: "" });
  scope.names.add("roll", () => ({ refusal: "A roll's dice can't ask about a roll." }));
  build.subject = `the dice of ${name}`;
  const variables = [...new Set([...scope.variables, ...parametersOf(roll)])];
  const code = scopes.compile(
    source,
    "dice",
    { ...scope, variables, dice: { stream: () => stream, watched } },
    INTEGER,
  );
  return {
    code: entry === undefined ? code : `whole(${code}, ${build.site()})`,
    label: String(build.note({ name, text: source.dice })),
  };
}

/** The house rules on one roll. They are compiled before any roll is, since they may ask about other rolls. */
export interface RollRules {
  rerolls: string[];
  modifies: string[];
}

export function compileRollRules(houseRules: HouseRules, name: string, point: Point): RollRules {
  return {
    rerolls: houseRules.rerolls(name, point),
    modifies: houseRules.modifies(name, point, { type: INTEGER, roll: name }),
  };
}

/**
 * Statements that apply a roll's house rules to the throw in `natural` and `$value`. `describe` notes that throw for
 * expressions to read, and `throwAgain` makes another from a stream of its own, so that a re-roll moves no other dice.
 */
export function applyRollRules(
  build: Build,
  { rerolls, modifies }: RollRules,
  describe: string,
  throwAgain: () => string,
): string {
  const settle = build.logging(() => "settle(pending, $value)");
  const again =
    rerolls.length === 0
      ? ""
      : `let again = false; ${describe} ${settle} ${rerolls.join("\n")} if (again) { ${throwAgain()} }`;
  return `${again} ${modifies.length > 0 ? describe : ""} ${modifies.join("\n")} ${settle} ${describe}`;
}

export function compileRoll(build: Build, scopes: Scopes, rollRules: RollRules, name: string, roll: RollSpec): Slots {
  const slots = [
    ...(roll.remembered || build.remembered.has(name) ? [scopes.recentAt(name)] : []),
    ...(build.remembered.has("") ? [scopes.recentAt("")] : []),
  ];
  const needsDouble = roll.remembered === true || build.doubles.has(name) || build.doubles.has("");
  const watched = build.logged || needsDouble;
  const note = build.note({ name, point: roll });
  const remember = (aspect: Exclude<keyof typeof Recent, "size">, value: string): string =>
    slots.map((slot) => `recentRolls[${slot + Recent[aspect]}] = ${value};`).join(" ");
  const describe = `${remember("natural", "natural")} ${remember("total", "$value")} ${needsDouble ? remember("double", "double") : ""}`;
  const settle = build.logging(() => "settle(pending, $value)");
  const helpers = build.game.code.helpers?.[name];
  const isHelped =
    helpers !== undefined && build.fleets.ships.some((ship) => (ship[helpers.from] as unknown[]).length > 0);

  /** Statements that give `natural`, `double`, `$value` and `pending` the values of one throw. */
  const throwWith = (stream: string): string => {
    const dice = compileRollDice(build, scopes, name, roll, stream, watched);
    const rolled = build.logged ? `(battle.log?.natural(${note}, () => ${dice.code}) ?? ${dice.code})` : dice.code;
    return `${watched ? "clearFaces();" : ""}
      ${withTarget(roll, `natural = ${rolled};`)}
      ${needsDouble ? "double = isDouble() ? 1 : 0;" : ""}
      $value = ${["natural", ...inputsWithRole(roll, "plus"), ...(isHelped ? ["bonus"] : [])].join(" + ")};
      ${build.logged ? `pending = battle.log?.rolled(${note}, ${actorsOf(roll)}, ${dice.label}, natural, [${inputsOf(roll)}]);` : ""}
      ${isHelped && build.logged ? "if (helper !== null) battle.log?.helped(pending, helper, bonus);" : ""}`;
  };
  const variables = `let natural = 0, double = 0, $value = 0${build.logged ? ", pending" : ""};`;
  const once = throwWith(rollStream(build, name, roll));
  const throwAgain = (): string => throwWith(build.stream(roll.who, `reroll ${name}`));
  const rules = `${applyRollRules(build, rollRules, describe, throwAgain)} return $value;`;
  if (!isHelped) return linkPoint(build, roll, "roll", `${variables} ${once} ${rules}`);

  // House rules apply once, to the roll that counts.
  const kept = ["natural", "double", "$value", "bonus", ...(build.logged ? ["helper", "pending"] : [])];
  const keep = kept.map((variable) => `best${variable} = ${variable};`).join(" ");
  return linkPoint(
    build,
    roll,
    "roll",
    `${variables} let bonus = 0, helper = null;
    ${once} ${settle}
    ${keep.replaceAll("best", "let best")}
    for (let i = 0, list = $s.${helpers.from}; i < list.length; i++) {
      helper = list[i];
      if (!${build.procedure(helpers.helps)}(helper)) continue;
      bonus = ${build.procedure(helpers.bonus)}(helper);
      ${once} ${settle}
      if ($value > best$value) { ${keep} }
    }
    ${kept.map((variable) => `${variable} = best${variable};`).join(" ")}
    ${rules}`,
  );
}

export function compileValue(build: Build, houseRules: HouseRules, name: string, value: ValueSpec): Slots {
  const type = typeOf(value.type.shape) as Type;
  const refusal = value.pure ? `A rule on "${name}", which the rules may read at any time,` : undefined;
  const modifies = houseRules.modifies(name, value, { type, refusal });
  // A pure value is also read while a ship only weighs its options, so the log shows it only when a rule changes it.
  const isLogged = build.logged && (modifies.length > 0 || !value.pure);
  const inputs = `[${inputsOf(value)}]`;
  return linkPoint(
    build,
    value,
    "of",
    `let $value = ${inputsWithRole(value, "plus").join(" + ") || (type?.kind === "yesNo" ? "false" : "0")};
    ${isLogged ? `const pending = battle.log?.valued(${build.note({ name, point: value, type })}, ${actorsOf(value)}, ${inputs});` : ""}
    ${modifies.join("\n")}
    ${houseRules.afterModifies(name, boundedBy("$value", value.type.shape))}
    ${isLogged ? "battle.log?.settle(pending, $value);" : ""}
    return $value;`,
  );
}

/** The events from which a log learns who is acting. */
const TOLD: Record<string, { who: PointSpec["who"]; call: string }> = {
  turnStart: { who: "ship", call: "turnsTo($s ?? null)" },
  turnEnd: { who: "ship", call: "turnsTo($s ?? null)" },
  attacked: { who: "pair", call: "attacked($s, $t)" },
};

export function compileEvent(build: Build, houseRules: HouseRules, name: string, event: PointSpec): Slots {
  // The kinds of damage include the scenario's own tracks.
  const tracks = { shape: { kind: "word", set: build.tracks } } as const;
  const inputs = event.inputs?.map((input) =>
    name === "damaged" && input.name === "track" && build.tracks.base ? { ...input, type: tracks } : input,
  );
  const isProcedure = build.scenario.procedures?.some((procedure) => procedure.name === name);
  const body = (isProcedure ? [] : houseRules.reactions(name, { ...event, inputs })).join("\n");
  const needsCulprit = name === "damaged" && mentions(body, "$t");
  const told =
    Object.hasOwn(TOLD, name) && TOLD[name]?.who === event.who ? build.logging(() => TOLD[name]?.call ?? "") : "";
  return linkPoint(build, event, "fire", `${told}${needsCulprit ? "$t ??= opponent($s);" : ""}${body}`);
}
