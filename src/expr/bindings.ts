// The names that a `let` gives: to a value, to dice that it keeps, or to a table's cell of named numbers.
import { compile } from "./compile.ts";
import { poolOf } from "./dice.ts";
import { type LookUp, lookUpOf, membersOf } from "./look-up.ts";
import { reachOf } from "./reach.ts";
import { type Code, type Meaning, Names, type Pool, type Scope } from "./scope.ts";
import type { Node } from "./syntax.ts";
import { compileKeys, compileLookUp, poolOfLookUp } from "./tables.ts";
import { INTEGER, type Type } from "./types.ts";

export { clearPools } from "./pool-stack.ts";

export interface CompiledBinding {
  /** Statements to put before the code that reads the name. */
  declare: string;
  /** Statements to put after it, in the same block. Several bindings may be released in any order. */
  release: string;
  scope: Scope;
}

/** `keepsDice` lets its dice be read one by one. `hint` gives bare words their meaning. */
export function compileBinding(
  name: string,
  node: Node,
  scope: Scope,
  { keepsDice, hint }: { keepsDice: boolean; hint?: Type },
): CompiledBinding {
  const variables = new Variables(scope);
  const lookUp = lookUpOf(node, scope);
  let meaning: Meaning;
  if (lookUp !== undefined && lookUp.member === undefined && membersOf(lookUp).length > 0) {
    meaning = bindCell(node, lookUp, scope, variables, keepsDice);
  } else {
    const pool = keepsDice ? poolOf(node, scope) : undefined;
    meaning = {
      ...(pool ? variables.keep(pool) : variables.hold(compile(node, scope, hint))),
      reach: reachOf(node, scope),
    };
  }
  return {
    declare: variables.declare,
    release: variables.release,
    scope: { ...scope, names: new Names(scope.names).add(name, () => meaning), variables: variables.names },
  };
}

/** The keys are worked out once, and then each member. */
function bindCell(node: Node, lookUp: LookUp, scope: Scope, variables: Variables, keepsDice: boolean): Meaning {
  const keys = compileKeys(lookUp, scope).map((key) => ({ ...key, code: variables.add(key.code) }));
  const members = new Names();
  for (const member of membersOf(lookUp)) {
    const column = { ...lookUp, member };
    const pool = keepsDice ? poolOfLookUp(column, scope, keys) : undefined;
    const held = pool ? variables.keep(pool) : variables.hold(compileLookUp(column, scope, undefined, keys));
    const reach = reachOf({ kind: "member", of: node, name: member, at: node.at }, scope);
    members.add(member, () => ({ ...held, reach }));
  }
  return { members };
}

/** The generated variables of a scope, as one binding adds to them. */
class Variables {
  readonly names: string[];
  declare = "";
  release = "";

  constructor(scope: Scope) {
    this.names = [...scope.variables];
  }

  add(code: string): string {
    const name = `$let${this.names.length}`;
    this.names.push(name);
    this.declare += `const ${name} = ${code};\n`;
    return name;
  }

  hold({ code, type }: Code): Meaning {
    return { value: { code: this.add(code), type } };
  }

  keep({ code, die }: Pool): Meaning {
    const start = this.add(`sortPool(${code}, 1)`);
    const end = this.add("poolEnd()");
    this.release += `dropPool(${start});\n`;
    return { value: { code: `sumFaces(${start}, ${end})`, type: INTEGER }, kept: { start, end, die } };
  }
}
