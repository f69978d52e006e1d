// One pass over a function and all that it calls. Each is translated afresh for the types and constants that it is given.
import type { Node } from "acorn";
import { type Code, type Local, NOTHING, type Routine, sequence, TRAP } from "../code/code.ts";
import { roundedHull } from "../code/ranges.ts";
import { Getter, type Heap } from "../heap/heap.ts";
import { loosened, mapFields, NEVER, type Type, widthOf } from "../heap/types.ts";
import { evaluate } from "./expressions.ts";
import { Frame } from "./frame.ts";
import { callBuiltIn } from "./math.ts";
import { binary } from "./operators.ts";
import { bind } from "./patterns.ts";
import { execute, returning } from "./statements.ts";
import { type Syntax, syntaxOf } from "./syntax.ts";
import {
  after,
  coerce,
  either,
  HandBack,
  holding,
  inNewLocals,
  known,
  type Translating,
  type Value,
  withNewFields,
} from "./values.ts";

/** How the translator sees the variables that a function has captured. */
export interface Closures {
  /** An object that has the variable as a property. */
  scopeOf(callee: object, name: string): object | undefined;
  /** Reads every scope again, in case a variable has been assigned. */
  refresh(): void;
  /** JavaScript can't tell that by itself either. */
  isProxy: (thing: unknown) => boolean;
}

/** A function, for one list of types. What has been learnt of it is kept from pass to pass. */
interface Version {
  returns: Type;
  variableTypes: Map<Node, Type>;
}

export type Versions = Map<string, Version>;

interface Translated {
  routine: Routine;
  returns: Type;
  isOpen: boolean;
}

/** Past this many versions of a function, its numbers are passed at run time. */
const MOST_VERSIONS = 12;

const ids = new WeakMap<object, number>();
const symbols: symbol[] = [];
let made = 0;

function idOf(thing: unknown): string {
  if (typeof thing === "string") return JSON.stringify(thing);
  if (typeof thing === "symbol" && !symbols.includes(thing)) symbols.push(thing);
  if (typeof thing === "symbol") return `@${symbols.indexOf(thing)}`;
  if (typeof thing === "bigint") return `${thing}n`;
  if (Object(thing) !== thing) return Object.is(thing, -0) ? "-0" : String(thing);
  if (!ids.has(thing as object)) ids.set(thing as object, made++);
  return `#${ids.get(thing as object)}`;
}

function keyOf({ isConstant, value, kinds, group, range, fields }: Type): string {
  if (fields) return `${kinds}{${[...fields].map(([key, { type }]) => `${idOf(key)}=${keyOf(type)}`)}}`;
  return isConstant ? idOf(value) : `${kinds}:${group?.current.id}:${range}`;
}

/** Ranges are rounded so that calls share a version. */
const rounded = (type: Type): Type =>
  type.range ? { ...type, range: roundedHull(type.range) } : mapFields(type, rounded);

/** A record or a tuple is passed field by field. */
function argumentCodes(value: Value, to: Type): Code[] {
  if (to.fields === undefined) return [coerce(value, to)];
  const fields = [...to.fields].flatMap(([key, { type }]) => argumentCodes(value.type.fields?.get(key) as Value, type));
  return [value.code, ...fields];
}

export class Pass implements Translating {
  readonly heap: Heap;
  readonly closures: Closures;
  /** What could not be translated, and in which function. */
  readonly gaps = new Set<string>();
  private readonly versions: Versions;
  private readonly translated = new Map<string, Translated>();
  private readonly timesTranslated = new Map<object, number>();
  private readonly open: object[] = [];

  constructor(heap: Heap, closures: Closures, versions: Versions) {
    this.heap = heap;
    this.closures = closures;
    this.versions = versions;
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
      if (error.what !== undefined) this.gaps.add(`${nameOf(this.open.at(-1))}: ${error.what}`);
      return undefined;
    }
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
    const builtIn = callBuiltIn(callee, given);
    if (builtIn !== undefined) return builtIn;
    const syntax = syntaxOf(callee);
    if (syntax === undefined) throw new HandBack(`a call of ${nameOf(callee)}`);
    const isGeneral = this.open.includes(callee) || (this.timesTranslated.get(callee) ?? 0) >= MOST_VERSIONS;
    const values = [receiver, ...given];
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

  /** `types` are those of `this` and then of each argument. */
  translate(callee: object, syntax: Syntax, types: readonly Type[]): Translated {
    const key = [idOf(callee), ...types.map(keyOf)].join();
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

    this.open.push(callee);
    let frame: Frame;
    do {
      frame = new Frame(this, callee, syntax, version.variableTypes);
      routine.body = this.attempt(() => translateBody(frame, syntax, values)) ?? TRAP;
    } while (frame.isStale);
    const returns = frame.returns.reduce((type, { value }) => this.heap.join(type, value.type), version.returns);
    const output = withNewFields(returns, routine.outputs);
    for (const { value, parts } of frame.returns) parts.push(this.attempt(() => coerce(value, output)) ?? TRAP);
    this.open.pop();

    if (routine.isRecursive && returns !== version.returns) this.heap.hasChanged = true;
    version.returns = returns;
    routine.result = resultOf(returns);
    return Object.assign(translated, { returns, isOpen: false });
  }
}

const nameOf = (callee: object | undefined): string => (callee as { name?: string })?.name || "a function";
const resultOf = (type: Type): Routine["result"] => (type.isConstant || type.kinds === 0 ? undefined : widthOf(type));

/** The arguments of such a function are a message, and are not worth translating. */
function onlyThrows(callee: object): boolean {
  const body = syntaxOf(callee)?.node.body;
  return body?.type === "BlockStatement" && body.body[0]?.type === "ThrowStatement";
}

/** Index 0 is `this`. */
function isUsed({ node, mentions }: Syntax, index: number): boolean {
  if (index === 0) return mentions.has("this") && node.type !== "ArrowFunctionExpression";
  const parameter = node.params[index - 1];
  return parameter !== undefined && (parameter.type !== "Identifier" || mentions.has(parameter.name));
}

function translateBody(frame: Frame, syntax: Syntax, [receiver, ...given]: readonly Value[]): Code {
  const { params, body } = syntax.node;
  if (isUsed(syntax, 0)) frame.declareConstant("this", receiver as Value);
  frame.reserve(params);
  const bindings = params.map((parameter, i) => bind(frame, parameter, given[i] ?? known(undefined)));
  const step = body.type === "BlockStatement" ? execute(frame, body) : returning(frame, evaluate(frame, body));
  return sequence(...bindings, step.code, step.goesOn ? returning(frame, known(undefined)).code : NOTHING);
}
