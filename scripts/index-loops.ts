// Rule code says `for (const ship of ships)`. V8 compiles that to so much bytecode that it stops inlining the rule, so the
// build writes a loop that counts.
import type { Plugin } from "rolldown";
import { type ESTree, Visitor } from "rolldown/utils";

type Edit = [start: number, end: number, text: string];

const ITERATOR = /\.(entries|keys|values)\(\)$/;

function editsFor({ start, end, left, right, body }: ESTree.ForOfStatement, code: string): Edit[] {
  const list = code.slice(right.start, right.end);
  if (left.type !== "VariableDeclaration" || ITERATOR.test(list)) return [];
  // Anything else that has no length, such as a Set, must fail aloud.
  const setUp = `let $all = ${list}, $isArray = $all.length ?? $all.isNotAnArray(), $i = 0`;
  const take = `${code.slice(left.start, left.end)} = $all[$i];`;
  return [
    [start, body.start, `for (${setUp}; $i < $all.length; $i++) { ${take} `],
    [end, end, " }"],
  ];
}

export const indexLoops: Plugin = {
  name: "index-loops",
  transform(code, id) {
    if (!id.replaceAll("\\", "/").includes("/src/rulesets/")) return null;
    const edits: Edit[] = [];
    const visitor = new Visitor({ ForOfStatement: (loop) => edits.push(...editsFor(loop, code)) });
    visitor.visit(this.parse(code, { lang: "ts", preserveParens: true }));
    return edits
      .sort(([a], [b]) => b - a)
      .reduce((edited, [start, end, text]) => edited.slice(0, start) + text + edited.slice(end), code);
  },
};
