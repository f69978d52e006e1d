// Rolls, values and events. Each becomes one function, with the house rules on it written in place, so a point with
// no house rule costs nothing.
import { mentions } from "../../expr/scope.ts";
import { INTEGER } from "../../expr/types.ts";
import type { Procedure } from "../contract/rule-set.ts";
import { typeOf } from "../contract/shapes.ts";
import type { Input, PointSpec, RollSpec, ValueSpec } from "../contract/spec.ts";
import { Recent } from "../state/memory.ts";
import type { Build } from "./build.ts";
import { boundedBy } from "./facts.ts";
import type { HouseRuleCode } from "./house-rules.ts";
import { actorsOf, inputsOf, parametersOf, type Scopes, subjectOf, withTarget } from "./scopes.ts";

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
  watched: boolean,
): { code: string; label: string } {
  const stream = rollStream(build, name, roll);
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

export function compileRoll(
  build: Build,
  scopes: Scopes,
  houseRules: HouseRuleCode,
  name: string,
  roll: RollSpec,
): Slots {
  const own = (Object.keys(build.game.spec.rolls).indexOf(name) + 1) * Recent.size;
  const slots = [
    ...(roll.remembered || build.remembered.has(name) ? [own] : []),
    ...(build.remembered.has("") ? [0] : []),
  ];
  const needsDouble = roll.remembered === true || build.doubles.has(name) || build.doubles.has("");
  const watched = build.logged || needsDouble;
  const dice = compileRollDice(build, scopes, name, roll, watched);
  const note = build.note({ name, point: roll });
  const remember = (aspect: Exclude<keyof typeof Recent, "size">, value: string): string =>
    slots.map((slot) => `recentRolls[${slot + Recent[aspect]}] = ${value};`).join(" ");
  const describe = (natural: string, total: string, double: string): string =>
    `${remember("natural", natural)} ${remember("total", total)} ${needsDouble ? remember("double", double) : ""}`;
  const modifies = houseRules.at(`modify.${name}`);
  const helpers = build.game.code.helpers?.[name];
  const isHelped =
    helpers !== undefined && build.fleets.ships.some((ship) => (ship[helpers.from] as unknown[]).length > 0);

  const rolled = build.logged ? `(battle.log?.natural(${note}, () => ${dice.code}) ?? ${dice.code})` : dice.code;
  const applyRules = modifies.length > 0 ? `${describe("natural", "$value", "double")} ${modifies.join("\n")}` : "";
  const once = (helper: boolean): string => `
    ${watched ? "clearFaces();" : ""}
    let natural = 0; ${withTarget(roll, `natural = ${rolled};`)}
    const double = ${needsDouble ? "isDouble() ? 1 : 0" : "0"};
    let $value = ${["natural", ...inputsWithRole(roll, "plus"), ...(helper ? ["bonus"] : [])].join(" + ")};
    ${build.logged ? `const pending = battle.log?.rolled(${note}, ${actorsOf(roll)}, ${dice.label}, natural, [${inputsOf(roll)}]);` : ""}
    ${helper ? build.logging(() => "helped(pending, helper, bonus)") : ""}
    ${isHelped ? "" : applyRules}
    ${build.logging(() => "settle(pending, $value)")}`;
  if (!isHelped)
    return linkPoint(build, roll, "roll", `${once(false)} ${describe("natural", "$value", "double")} return $value;`);

  // House rules apply once, to the roll that counts.
  const keep = `best = $value; bestNatural = natural; bestDouble = double; ${build.logged ? "bestPending = pending;" : ""}`;
  return linkPoint(
    build,
    roll,
    "roll",
    `let best = 0, bestNatural = 0, bestDouble = 0, bestPending;
    { ${once(false)} ${keep} }
    for (let i = 0, list = $s.${helpers.from}; i < list.length; i++) {
      const helper = list[i];
      if (!${build.procedure(helpers.helps)}(helper)) continue;
      const bonus = ${build.procedure(helpers.bonus)}(helper);
      ${once(true)}
      if ($value > best) { ${keep} }
    }
    let $value = best;
    const natural = bestNatural, double = bestDouble, pending = bestPending;
    ${applyRules} ${build.logging(() => "settle(pending, $value)")}
    ${describe("natural", "$value", "double")}
    return $value;`,
  );
}

export function compileValue(build: Build, houseRules: HouseRuleCode, name: string, value: ValueSpec): Slots {
  const modifies = houseRules.at(`modify.${name}`);
  const type = typeOf(value.type.shape);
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
    ${modifies.length > 0 ? `$value = ${boundedBy("$value", value.type.shape)};` : ""}
    ${isLogged ? "battle.log?.settle(pending, $value);" : ""}
    return $value;`,
  );
}

export function compileEvent(build: Build, houseRules: HouseRuleCode, name: string, event: PointSpec): Slots {
  const body = houseRules.at(`on.${name}`).join("\n");
  const needsCulprit = name === "damaged" && mentions(body, "$t");
  return linkPoint(build, event, "fire", `${needsCulprit ? "$t ??= opponent($s);" : ""}${body}`);
}
