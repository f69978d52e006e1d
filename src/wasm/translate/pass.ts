// One pass over a function and all that it calls.
import { type Code, type Import, type Local, NOTHING, type Routine, TRAP } from "../code/code.ts";
import type { Heap } from "../heap/heap.ts";
import { Getter } from "../heap/objects.ts";
import { FRACTION, Kind, LITERAL, loosened, NEVER, NUMBER, type Type } from "../heap/types.ts";
import { callArrayMethod } from "./array-methods.ts";
import { Arrow, expand, holdsArrow, RECURSIVE } from "./arrows.ts";
import { resultOf, translateBody } from "./body.ts";
import type { Frame } from "./frame.ts";
import type { Gaps } from "./gaps.ts";
import { callBuiltIn } from "./math.ts";
import { binary } from "./operators.ts";
import { type Syntax, syntaxOf } from "./syntax.ts";
import {
  after,
  coerce,
  either,
  HandBack,
  holding,
  inNewLocals,
  isUnknown,
  known,
  type Translating,
  type Value,
  withNewFields,
} from "./values.ts";
import { rounded, type Version, versionKey } from "./versions.ts";

/**
 * Functions that stay in JavaScript, and what each gives. They must take only numbers, treat −0 as 0, and use none of the
 * objects that translated code uses, since that has its own copies. A battle that is handed back calls them again.
 */
export type CalledOut = ReadonlyMap<(...numbers: number[]) => unknown, "a number" | "nothing">;

/** How the translator sees the variables that a function has captured. */
export interface Closures {
  /** An object that has the variable as a property. */
  scopeOf(callee: object, name: string): object | undefined;
  /** Reads every scope again, in case a variable has been assigned. */
  refresh(): void;
  /** JavaScript has no way of its own to tell a proxy from an object. */
  isProxy: (thing: unknown) => boolean;
}

/** What is kept from pass to pass. */
export interface Knowledge {
  heap: Heap;
  closures: Closures;
  calledOut: CalledOut;
  versions: Map<string, Version>;
}

interface Translated {
  routine: Routine;
  returns: Type;
  isOpen: boolean;
}

/** Past this many versions of a function, its numbers are passed at run time. */
const MOST_VERSIONS = 12;

/** A record or a tuple is passed field by field. */
function argumentCodes(value: Value, to: Type): Code[] {
  if (to.fields === undefined) return [coerce(value, to)];
  const fields = [...to.fields].flatMap(([key, { type }]) => argumentCodes(value.type.fields?.get(key) as Value, type));
  return [value.code, ...fields];
}

export class Pass implements Translating {
  readonly heap: Heap;
  readonly closures: Closures;
  readonly gaps: Gaps;
  readonly imports: Import[] = [];
  private readonly calledOut: CalledOut;
  private readonly versions: Knowledge["versions"];
  private readonly translated = new Map<string, Translated>();
  private readonly timesTranslated = new Map<object, number>();
  private readonly open: object[] = [];
  private frame: Frame | undefined;

  constructor({ heap, closures, calledOut, versions }: Knowledge, gaps: Gaps) {
    this.heap = heap;
    this.closures = closures;
    this.calledOut = calledOut;
    this.versions = versions;
    this.gaps = gaps;
  }

  constant(value: unknown): Value {
    const type = this.heap.typeOf(value);
    if (type.group !== undefined) this.heap.roots.add(value);
    return { code: NOTHING, type };
  }

  attempt<Made>(make: () => Made): Made | undefined {
    try {
      return make();
    } catch (error) {
      if (!(error instanceof HandBack)) throw error;
      this.gaps.note(error);
      return undefined;
    }
  }

  /** An `attempt` at the body of a function. */
  inFrame(frame: Frame, make: () => Code): Code | undefined {
    const outer = this.frame;
    this.frame = frame;
    const code = this.attempt(make);
    this.frame = outer;
    return code;
  }

  /** Writes a function out in place. */
  expand(callee: object, receiver: Value, given: readonly Value[]): Value {
    const outer = this.frame?.origin.expanding ?? [];
    if (outer.includes(callee)) throw new HandBack(RECURSIVE);
    const origin = { callee, syntax: syntaxOf(callee) as Syntax, scopes: [], expanding: [...outer, callee] };
    return expand(this, origin, [receiver, ...given]);
  }

  /** Finishes the reading of a property of `object`, which must be held. */
  throughGetter(object: Value, property: Value): Value {
    const { value } = property.type;
    return value instanceof Getter
      ? after(
          property.code,
          this.call(this.constant(value.read), object, () => []),
        )
      : property;
  }

  /** `callee` and `receiver` must be held. */
  call(callee: Value, receiver: Value, evaluateArguments: () => Value[]): Value {
    if (callee.type.isConstant) {
      const { value } = callee.type;
      if (value instanceof Arrow) return value.call(this, evaluateArguments());
      if (typeof value !== "function" || onlyThrows(value)) throw new HandBack();
      return this.callKnown(value, receiver, evaluateArguments());
    }
    const candidates = [...(callee.type.group?.current.functions ?? [])] as object[];
    return holding(evaluateArguments(), (...given) => {
      const tryFrom = (index: number): Value => {
        const candidate = candidates[index];
        if (candidate === undefined) throw new HandBack();
        const isIt = binary("===", callee, this.constant(candidate));
        return either(
          this,
          isIt,
          () => this.callKnown(candidate, receiver, given),
          () => tryFrom(index + 1),
        );
      };
      return tryFrom(0);
    });
  }

  private callKnown(callee: object, receiver: Value, given: readonly Value[]): Value {
    const special =
      callBuiltIn(callee, given) ?? callArrayMethod(this, callee, receiver, given) ?? this.callOut(callee, given);
    if (special !== undefined) return special;
    const syntax = syntaxOf(callee);
    // Noted at once, since it is a gap whatever its arguments are.
    if (syntax === undefined) return this.gaps.goPast(new HandBack(`calling ${nameOf(callee)}()`));
    // Outside strict mode, JavaScript would put an object in its place.
    if (isUsed(syntax, 0) && !isObject(receiver))
      throw new HandBack(`calling ${nameOf(callee)}(), which uses this, on no object`);
    // Written in place, `whole(a / b)` is one division of whole numbers.
    if (given.length === 1 && onlyTruncates(syntax)) return binary("|", given[0] as Value, known(0));
    const values = [receiver, ...given];
    if (values.some(({ type }) => holdsArrow(type))) return this.expand(callee, receiver, given);
    const isGeneral = this.open.includes(callee) || (this.timesTranslated.get(callee) ?? 0) >= MOST_VERSIONS;
    const types = values.map(({ type }, i) => {
      if (!isUsed(syntax, i)) return known(undefined).type;
      return isGeneral ? loosened(type) : rounded(type);
    });
    const { routine, returns } = this.translate(callee, syntax, types);
    if (returns.kinds === 0) throw new HandBack();
    const parts = values.flatMap((value, i) => argumentCodes(value, types[i] as Type));
    const outputs: Local[] = [];
    return {
      code: { op: "call", routine, width: routine.result, parts, outputs },
      type: withNewFields(returns, outputs),
    };
  }

  private callOut(callee: object, given: readonly Value[]): Value | undefined {
    const call = callee as Import["call"];
    const gives = this.calledOut.get(call);
    if (gives === undefined) return undefined;
    if (given.some(({ type }) => type.kinds & ~NUMBER))
      throw new HandBack(`giving ${nameOf(callee)}() what is not a number`);
    const to: Import = { call, arity: given.length, result: gives === "nothing" ? undefined : "f64" };
    this.imports.push(to);
    const code: Code = { op: "callOut", to, width: to.result, parts: given.map((value) => coerce(value, FRACTION)) };
    return gives === "nothing" ? known(undefined, code) : { code, type: FRACTION };
  }

  /** `types` are those of `this` and then of each argument. */
  translate(callee: object, syntax: Syntax, types: readonly Type[]): Translated {
    const key = versionKey(callee, types);
    const earlier = this.translated.get(key);
    if (earlier?.isOpen) earlier.routine.isRecursive = true;
    if (earlier !== undefined) return earlier;

    const version = this.versions.get(key) ?? { returns: NEVER, variableTypes: new Map() };
    const parameters: Local[] = [];
    const values = types.map((type) => inNewLocals(type, parameters));
    const routine: Routine = {
      name: nameOf(callee),
      parameters,
      result: resultOf(version.returns),
      outputs: [],
      body: TRAP,
      isRecursive: false,
    };
    const translated: Translated = { routine, returns: version.returns, isOpen: true };
    this.versions.set(key, version);
    this.translated.set(key, translated);
    this.timesTranslated.set(callee, (this.timesTranslated.get(callee) ?? 0) + 1);

    const assumed = version.returns;
    const origin = { callee, syntax, scopes: [], expanding: [] };
    this.open.push(callee);
    routine.body = translateBody(this, origin, syntax.node, values, version, routine.outputs).code;
    this.open.pop();

    const { returns } = version;
    if (routine.isRecursive && returns !== assumed) this.heap.hasChanged = true;
    routine.result = resultOf(returns);
    routine.returnsReference = !returns.isConstant && (returns.kinds & Kind.reference) !== 0;
    return Object.assign(translated, { returns, isOpen: false });
  }
}

const nameOf = (callee: object): string => String((callee as { name?: unknown }).name || "a function");
const isObject = (value: Value): boolean => (value.type.kinds & (Kind.reference | LITERAL)) !== 0 || isUnknown(value);

/** The arguments of such a function are a message, and are not worth translating. */
function onlyThrows(callee: object): boolean {
  const body = syntaxOf(callee)?.node.body;
  return body?.type === "BlockStatement" && body.body[0]?.type === "ThrowStatement";
}

/** Whether a function is `(value) => value | 0`, however that is written. */
function onlyTruncates({ node: { params, body }, obstacle }: Syntax): boolean {
  const first = body.type === "BlockStatement" && body.body.length === 1 ? body.body[0] : undefined;
  const result = first?.type === "ReturnStatement" ? first.argument : body;
  if (result?.type !== "BinaryExpression" || result.operator !== "|" || obstacle !== undefined) return false;
  const { left, right } = result;
  const isParameter =
    params.length === 1 &&
    params[0]?.type === "Identifier" &&
    left.type === "Identifier" &&
    left.name === params[0].name;
  return isParameter && right.type === "Literal" && right.value === 0;
}

/** Index 0 is `this`. */
function isUsed({ node, mentions }: Syntax, index: number): boolean {
  if (index === 0) return mentions.has("this") && node.type !== "ArrowFunctionExpression";
  const parameter = node.params[index - 1];
  return parameter !== undefined && (parameter.type !== "Identifier" || mentions.has(parameter.name));
}
