import type { ArrayPattern, Pattern } from "acorn";
import { type Code, not, sequence, trapIf } from "../code/code.ts";
import { evaluate, readProperty } from "./expressions.ts";
import type { Frame } from "./frame.ts";
import { iterate } from "./iteration.ts";
import { nameOfProperty } from "./literals.ts";
import { binary } from "./operators.ts";
import { either, HandBack, hold, holding, known, present, type Value } from "./values.ts";

/** Declares the names in a parameter or a declaration. */
export function bind(frame: Frame, pattern: Pattern, value: Value): Code {
  if (pattern.type === "Identifier") return frame.declare(pattern, value);
  if (pattern.type === "AssignmentPattern") {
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
  if (pattern.type !== "ObjectPattern") throw new HandBack("gathering the rest with ...");
  const [setUp, object] = hold(present(value));
  const steps = pattern.properties.map((property) => {
    if (property.type !== "Property") throw new HandBack("gathering the rest with ...");
    return bind(frame, property.value, readProperty(frame, object, nameOfProperty(property)));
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
    const check = isThere.type.isConstant ? isThere.code : trapIf(not(isThere.code));
    return element ? sequence(check, bind(frame, element, isMissing ? known(undefined) : at(index))) : check;
  });
  return sequence(setUp, ...steps);
}
