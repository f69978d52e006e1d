import type {
  AnyNode,
  AssignmentExpression,
  CallExpression,
  ChainExpression,
  Expression,
  MemberExpression,
  UpdateExpression,
} from "acorn";
import { effectsOf, sequence } from "../code/code.ts";
import { Kind, NULLISH, NUMBER } from "../heap/types.ts";
import { makeArrow } from "./arrows.ts";
import type { Frame } from "./frame.ts";
import { makeRecord, makeTuple } from "./literals.ts";
import { elementPlace, type Place, propertyPlace } from "./members.ts";
import { binary, stepped, unary } from "./operators.ts";
import { wordsFor } from "./syntax-words.ts";
import {
  after,
  assumePresent,
  either,
  HandBack,
  holding,
  isNullish,
  known,
  negation,
  truthOf,
  type Value,
} from "./values.ts";

export function evaluate(frame: Frame, node: AnyNode): Value {
  return frame.pass.gaps.at(node, () => evaluateHere(frame, node));
}

function evaluateHere(frame: Frame, node: AnyNode): Value {
  const { pass } = frame;
  const already = frame.evaluated.get(node);
  if (already !== undefined) return already;
  switch (node.type) {
    case "Literal":
      if (node.regex !== undefined) throw new HandBack("a regular expression");
      return pass.constant(node.value);
    case "TemplateLiteral":
      if (node.expressions.length > 0) throw new HandBack("making a text");
      return pass.constant(node.quasis[0]?.value.cooked);
    case "Identifier":
      return frame.lookUp(node.name).read();
    case "ThisExpression":
      return frame.lookUp("this").read();
    case "ObjectExpression":
      return makeRecord(frame, node);
    case "ArrowFunctionExpression":
      return makeArrow(frame, node);
    case "ArrayExpression":
      return makeTuple(frame, node);
    case "MemberExpression":
      return holding([evaluate(frame, node.object)], (object) => read(memberPlace(frame, object, node)));
    case "CallExpression":
      return call(frame, node);
    case "ChainExpression":
      return chain(frame, node);
    case "UnaryExpression":
      return node.operator === "!" ? condition(frame, node) : unary(node.operator, evaluate(frame, node.argument));
    case "BinaryExpression":
      return binary(node.operator, evaluate(frame, node.left), evaluate(frame, node.right));
    case "LogicalExpression":
      return logical(frame, node.operator, evaluate(frame, node.left), () => evaluate(frame, node.right));
    case "ConditionalExpression":
      return either(
        pass,
        condition(frame, node.test),
        () => evaluate(frame, node.consequent),
        () => evaluate(frame, node.alternate),
      );
    case "SequenceExpression":
      return node.expressions.map((one) => evaluate(frame, one)).reduce((a, b) => after(effectsOf(a.code), b));
    case "AssignmentExpression":
      return assign(frame, node);
    case "UpdateExpression":
      return update(frame, node);
    default:
      throw new HandBack(wordsFor(node));
  }
}

/** An expression of which only the truth matters. */
export function condition(frame: Frame, node: Expression): Value {
  if (node.type === "UnaryExpression" && node.operator === "!") return negation(condition(frame, node.argument));
  if (node.type !== "LogicalExpression" || node.operator === "??") return truthOf(evaluate(frame, node));
  return logical(frame, node.operator, condition(frame, node.left), () => condition(frame, node.right));
}

const read = (place: Place): Value => after(place.setUp, place.read());

export function readProperty(frame: Frame, object: Value, key: string): Value {
  return frame.pass.throughGetter(object, read(propertyPlace(frame.pass.heap, object, key)));
}

/** `object` must be held. */
function memberPlace(frame: Frame, object: Value, node: MemberExpression): Place {
  const { computed, property } = node;
  const { pass } = frame;
  if (property.type === "PrivateIdentifier") throw new HandBack("a #private field");
  const key = !computed && property.type === "Identifier" ? known(property.name) : evaluate(frame, property);
  if (typeof key.type.value !== "string") return elementPlace(pass.heap, object, key, frame.tested.has(node));
  const place = propertyPlace(pass.heap, object, key.type.value);
  return { ...place, setUp: sequence(key.code, place.setUp), read: () => pass.throughGetter(object, place.read()) };
}

function withPlace(frame: Frame, node: AnyNode, use: (place: Place) => Value): Value {
  if (node.type === "Identifier") return use(frame.lookUp(node.name));
  if (node.type !== "MemberExpression") throw new HandBack(wordsFor(node));
  return holding([evaluate(frame, node.object)], (object) => {
    const place = memberPlace(frame, object, node);
    return after(place.setUp, use(place));
  });
}

function logical(frame: Frame, operator: string, left: Value, right: () => Value): Value {
  const { pass } = frame;
  if (left.type.kinds === Kind.boolean && operator === "&&") return either(pass, left, right, () => known(false));
  if (left.type.kinds === Kind.boolean && operator === "||") return either(pass, left, () => known(true), right);
  return holding([left], (held) => {
    if (operator === "??") return either(pass, isNullish(held), right, () => assumePresent(held));
    if (operator === "||") return either(pass, truthOf(held), () => assumePresent(held), right);
    const isNoObject = held.type.isConstant || held.type.kinds & (NUMBER | Kind.boolean);
    const falsy = isNoObject ? held : { code: held.code, type: { kinds: held.type.kinds & NULLISH } };
    return either(pass, truthOf(held), right, () => falsy);
  });
}

function assign(frame: Frame, { left, operator, right }: AssignmentExpression): Value {
  const how = operator.slice(0, -1);
  return withPlace(frame, left, (place) => {
    const store = (value: Value): Value => holding([value], (held) => after(place.write(held), held));
    if (how === "") return store(evaluate(frame, right));
    if (["&&", "||", "??"].includes(how)) return logical(frame, how, place.read(), () => store(evaluate(frame, right)));
    return store(binary(how, place.read(), evaluate(frame, right)));
  });
}

function update(frame: Frame, { argument, operator, prefix }: UpdateExpression): Value {
  return withPlace(frame, argument, (place) =>
    holding([unary("+", place.read())], (before) =>
      holding([stepped(before, operator === "++" ? 1 : -1)], (now) => after(place.write(now), prefix ? now : before)),
    ),
  );
}

function call(frame: Frame, { callee, arguments: written }: CallExpression): Value {
  const finish = (receiver: Value, called: Value): Value =>
    holding([called], (held) => frame.pass.call(held, receiver, () => written.map((one) => evaluate(frame, one))));
  if (callee.type === "ChainExpression") throw new HandBack("a call of a chain in brackets");
  if (callee.type !== "MemberExpression") return finish(known(undefined), evaluate(frame, callee));
  return holding([evaluate(frame, callee.object)], (object) =>
    finish(object, frame.evaluated.get(callee) ?? read(memberPlace(frame, object, callee))),
  );
}

/** `a?.b.c()`: each link is worked out from the innermost, and one that may be missing guards the rest. */
function chain(frame: Frame, { expression }: ChainExpression): Value {
  const links: { base: AnyNode; optional: boolean }[] = [];
  for (let link: AnyNode = expression; link.type === "MemberExpression" || link.type === "CallExpression"; ) {
    const base: AnyNode = link.type === "MemberExpression" ? link.object : link.callee;
    links.unshift({ base, optional: link.optional });
    link = base;
  }
  const follow = (index: number): Value => {
    const link = links[index];
    if (link === undefined) return evaluate(frame, expression);
    return holding([evaluate(frame, link.base)], (held) => {
      const rest = (): Value => {
        frame.evaluated.set(link.base, link.optional ? assumePresent(held) : held);
        try {
          return follow(index + 1);
        } finally {
          frame.evaluated.delete(link.base);
        }
      };
      return link.optional ? either(frame.pass, isNullish(held), () => known(undefined), rest) : rest();
    });
  };
  return follow(0);
}
