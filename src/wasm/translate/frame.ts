import type { AnyNode, Identifier, Node } from "acorn";
import { type Code, get, type Label, type Local, NOTHING, set } from "../code/code.ts";
import { hullOf, MODEST, type Range } from "../code/ranges.ts";
import { boundsOf, Kind, loosened, NEVER, type Type, widthOf } from "../heap/types.ts";
import { holdsArrow } from "./arrows.ts";
import { type Place, propertyPlace } from "./members.ts";
import { numberCode, numeric } from "./operators.ts";
import type { Pass } from "./pass.ts";
import { isAssignedInLoop, namesDeclaredBy, type Syntax } from "./syntax.ts";
import { after, coerce, HandBack, hold, isUnknown, type Value, withNewFields } from "./values.ts";
import { within } from "./widths.ts";

/** Where `break` and `continue` go. A switch has no `next`. */
export interface Exits {
  name: string | undefined;
  out: Label;
  next: Label | undefined;
}

type Scope = Map<string, Place>;

/** Where the body of a function gets its names from. */
export interface Origin {
  /** The function whose source it is, or is an arrow in. */
  callee: object;
  syntax: Syntax;
  /** Those that an arrow was made in. */
  scopes: readonly Scope[];
  /** The functions that it is being expanded within. */
  expanding: readonly object[];
}

/** Knows the range of a variable that holds whole numbers, so that sums which only read it need no check. */
class WholeRange {
  range: Range | undefined;
  private readonly isInLoop: boolean;

  constructor(isInLoop: boolean) {
    this.isInLoop = isInLoop;
  }

  /** A loop may add to it without end, so there it is held to `MODEST`. Elsewhere it is one of the values seen so far. */
  admit(assigned: Value): Value {
    const bounds = this.isInLoop ? MODEST : boundsOf(assigned.type);
    this.range = hullOf(this.range ?? bounds, bounds);
    return this.isInLoop && widthOf(assigned.type) === "i64" ? numeric(within(numberCode(assigned), MODEST)) : assigned;
  }
}

const refuse = (what: string) => (): never => {
  throw new HandBack(what);
};

/** One attempt at translating one function: its variables, and how it is left. */
export class Frame {
  readonly pass: Pass;
  readonly exits: Exits[] = [];
  /** Each `return`, to be finished once the function's type is known. */
  readonly returns: { value: Value; parts: Code[]; offset: number }[] = [];
  /** The parts of an optional chain that have already been worked out. */
  readonly evaluated = new Map<Node, Value>();
  /** The elements, such as `list[i]`, that are known to be inside their arrays. */
  readonly tested = new Set<Node | undefined>();
  /** Whether a variable turned out to hold more than was thought, so that the attempt must be made again. */
  isStale = false;
  readonly origin: Origin;
  private readonly variableTypes: Map<Node, Type>;
  private readonly scopes: Scope[];

  constructor(pass: Pass, origin: Origin, variableTypes: Map<Node, Type>) {
    this.pass = pass;
    this.origin = origin;
    this.scopes = [...origin.scopes, new Map()];
    this.variableTypes = variableTypes;
  }

  /** For an arrow that is made here. */
  get innerOrigin(): Origin {
    return { ...this.origin, scopes: [...this.scopes] };
  }

  inScope<Made>(make: () => Made): Made {
    this.scopes.push(new Map());
    try {
      return make();
    } finally {
      this.scopes.pop();
    }
  }

  /** A name hides any outer one from the start of its scope, but can't be used until it is declared. */
  reserve(nodes: readonly AnyNode[]): void {
    for (const name of nodes.flatMap(namesDeclaredBy)) {
      const tooSoon = refuse(`${name}, where it may not have been declared`);
      this.scopes.at(-1)?.set(name, { setUp: NOTHING, read: tooSoon, write: tooSoon });
    }
  }

  declareConstant(name: string, value: Value): Code {
    const [setUp, held] = hold(value);
    this.scopes.at(-1)?.set(name, { setUp: NOTHING, read: () => held, write: refuse(`assigning ${name}`) });
    return setUp;
  }

  declare(variable: Identifier, value: Value): Code {
    const { assigns, constants } = this.origin.syntax;
    if (!assigns.has(variable.name) || constants.has(variable)) return this.declareConstant(variable.name, value);
    if (holdsArrow(value.type)) throw new HandBack("a new function in a variable that is assigned again");
    const widen = ({ type }: Value): Type => {
      const wider = this.pass.heap.join(this.variableTypes.get(variable) ?? NEVER, loosened(type));
      this.variableTypes.set(variable, wider);
      return wider;
    };
    const type = widen(value);
    const local: Local = { width: widthOf(type), varies: true };
    const isInLoop = isAssignedInLoop(this.origin.syntax, variable);
    const hasRange = local.width === "i64" || (type.kinds === Kind.integer && !isInLoop);
    const whole = hasRange ? new WholeRange(isInLoop) : undefined;
    const stored = withNewFields(type);
    const write = (assigned: Value): Code => {
      if (isUnknown(assigned) && type.kinds & Kind.unknown) return NOTHING;
      if (widen(assigned) === type)
        return type.isConstant ? assigned.code : set(local, coerce(whole?.admit(assigned) ?? assigned, stored));
      this.isStale = true;
      return NOTHING;
    };
    const read = (): Value => {
      if (whole !== undefined) return { code: get(local), type: { ...type, range: whole.range } };
      if (type.fields === undefined) return { code: type.isConstant ? NOTHING : get(local), type };
      // The variable may be assigned while the fields are still in use.
      const copy = withNewFields(type);
      return { code: coerce({ code: get(local), type: stored }, copy), type: copy };
    };
    this.scopes.at(-1)?.set(variable.name, { setUp: NOTHING, read, write });
    return write(value);
  }

  /** For the rest of this scope, a variable that nothing there assigns is known to be of a narrower type. */
  narrow(name: string, type: Type): void {
    const place = this.lookUp(name);
    this.scopes.at(-1)?.set(name, { ...place, read: () => ({ code: place.read().code, type }) });
  }

  isLocal(name: string): boolean {
    return this.scopes.some((scope) => scope.has(name));
  }

  lookUp(name: string): Place {
    const { pass } = this;
    const { callee, syntax } = this.origin;
    const own = this.scopes.findLast((scope) => scope.has(name))?.get(name);
    if (own !== undefined) return own;
    const write = refuse(`assigning ${name}, which is declared outside the function`);
    const isOwnName = name === syntax.node.id?.name;
    const scope = name === "this" ? undefined : pass.closures.scopeOf(callee, name);
    if (scope === undefined && isOwnName) return { setUp: NOTHING, read: () => pass.constant(callee), write };
    if (scope === undefined)
      throw new HandBack(
        name === "this" ? "this, in an arrow from outside the battle" : `${name}, which is not declared`,
      );
    const { setUp, read } = propertyPlace(pass.heap, pass.constant(scope), name);
    // The source doesn't say whether this is a declaration, whose name can be given to another, or an expression.
    if (isOwnName && read().type.value !== callee) throw new HandBack(`the name ${name}, which has two meanings`);
    return { setUp: NOTHING, read: () => after(setUp, pass.throughGetter(pass.constant(scope), read())), write };
  }
}
