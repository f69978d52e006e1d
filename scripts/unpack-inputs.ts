// Rule code names its inputs: `gunsRoll.roll(ship, target, { guns, bonus })`. V8 makes that object whenever it doesn't
// inline the call, which is often in a long rule. So the build writes `gunsRoll.inOrder(ship, target, guns, bonus)`.
import type { Plugin } from "rolldown";
import { type ESTree, Visitor } from "rolldown/utils";
import type { VocabularySpec } from "../src/ruleset.ts";
import { vocabulary as carracks } from "../src/rulesets/carracks/vocabulary.ts";
import { vocabulary as fudge } from "../src/rulesets/fudge/vocabulary.ts";
import { vocabulary as ironclads } from "../src/rulesets/ironclads/vocabulary.ts";
import { vocabulary as lineOfBattle } from "../src/rulesets/line-of-battle/vocabulary.ts";
import { vocabulary as shipTurn } from "../src/rulesets/ship-turn/vocabulary.ts";

const SPECS: VocabularySpec[] = [carracks.spec, fudge.spec, ironclads.spec, lineOfBattle.spec, shipTurn.spec];

type Edit = [start: number, end: number, text: string];

/** Each call that can be unpacked, spelt as `gunsRoll.roll guns,bonus`. Keys in any other order are left alone. */
function declaredCalls({ rolls, values, events }: VocabularySpec): Set<string> {
  const calls = Object.entries({ roll: rolls, of: values, fire: events }).flatMap(([method, points = {}]) =>
    Object.entries(points).map(([name, { inputs = [] }]) => `${name}.${method} ${Object.keys(inputs)}`),
  );
  return new Set(calls);
}

function editsFor({ callee, arguments: given }: ESTree.CallExpression, code: string, declared: Set<string>): Edit[] {
  const record = given.at(-1);
  if (callee.type !== "MemberExpression" || record?.type !== "ObjectExpression") return [];
  const inputs = record.properties.filter((input) => input.type === "Property");
  const textOf = ({ start, end }: ESTree.Span): string => code.slice(start, end);
  const call = `${textOf(callee)} ${inputs.map(({ key }) => textOf(key))}`;
  if (inputs.length < record.properties.length || !declared.has(call)) return [];
  return [
    [callee.property.start, callee.property.end, "inOrder"],
    [record.start, record.start + 1, ""],
    ...inputs.map(({ start, value }): Edit => [start, value.start, ""]),
    [record.end - 1, record.end, ""],
  ];
}

export const unpackInputs: Plugin = {
  name: "unpack-inputs",
  transform(code, id) {
    const spec = SPECS.find((game) => id.replaceAll("\\", "/").includes(`/src/rulesets/${game.id}/`));
    if (spec === undefined) return null;
    const declared = declaredCalls(spec);
    const edits: Edit[] = [];
    const visitor = new Visitor({ CallExpression: (call) => edits.push(...editsFor(call, code, declared)) });
    visitor.visit(this.parse(code, { lang: "ts", preserveParens: true }));
    return edits
      .sort(([a], [b]) => b - a)
      .reduce((edited, [start, end, text]) => edited.slice(0, start) + text + edited.slice(end), code);
  },
};
