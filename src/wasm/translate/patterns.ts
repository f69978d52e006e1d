import type { ArrayPattern, Pattern } from "acorn";
import { type Code, not, sequence, trapIf } from "../code/code.ts";
import { evaluate, readProperty } from "./expressions.ts";
import type { Frame } from "./frame.ts";
import { iterate } from "./iteration.ts";
import { nameOfProperty } from "./literals.ts";
import { binary } from "./operators.ts";
import { wordsFor } from "./syntax-words.ts";
import { either, HandBack, hold, holding, isUnknown, known, present, type Value } from "./values.ts";

/** Declares the names in a parameter or a declaration. */
export function bind(frame: Frame, pattern: Pattern, value: Value): Code {
  if (pattern.type === "Identifier") return frame.declare(pattern, value);
  if (pattern.type === "AssignmentPattern") {
    if (isUnknown(value)) return bind(frame, pattern.left, value);
    const orDefault = (held: Value): Value =>
      either(
        frame.pass,
        binary("===", held, known(undefined)),
        () => evaluate(frame, pattern.right),
        () => held,
      );
    return bind(frame, pattern.left, holding([value], orDefault));
  }
  if (pattern.type === "ArrayPattern") return bindElements(frame, pattern, value);
  if (pattern.type !== "ObjectPattern") throw new HandBack(wordsFor(pattern));
  const [setUp, object] = hold(present(value));
  const steps = pattern.properties.map((property) => {
    if (property.type !== "Property") throw new HandBack(wordsFor(property));
    const read = (): Value => (isUnknown(object) ? object : readProperty(frame, object, nameOfProperty(property)));
    return bind(frame, property.value, frame.pass.gaps.at(property, read));
  });
  return sequence(setUp, ...steps);
}

function bindElements(frame: Frame, { elements }: ArrayPattern, value: Value): Code {
  const { setUp, has, at } = iterate(frame, value);
  const steps = elements.map((element, position) => {
    const index = known(position);
    const isThere = has(index);
    // Where the length varies, a short array is handed back, so that no element need allow for undefined.
    const isMissing = isThere.type.isConstant && !isThere.type.value;
    const check = isThere.type.isConstant
      ? isThere.code
      : trapIf(not(isThere.code), "a pattern that is longer than its array");
    return element ? sequence(check, bind(frame, element, isMissing ? known(undefined) : at(index))) : check;
  });
  return sequence(setUp, ...steps);
}
