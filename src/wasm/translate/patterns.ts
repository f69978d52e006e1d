import type { Pattern } from "acorn";
import { type Code, sequence } from "../code/code.ts";
import { evaluate, readProperty } from "./expressions.ts";
import type { Frame } from "./frame.ts";
import { binary } from "./operators.ts";
import { either, HandBack, hold, holding, known, type Value } from "./values.ts";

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
  if (pattern.type !== "ObjectPattern") throw new HandBack(pattern.type);
  const [setUp, object] = hold(value);
  const steps = pattern.properties.map((property) => {
    if (property.type !== "Property" || property.computed || property.key.type !== "Identifier")
      throw new HandBack("a pattern with a key that is no plain name");
    return bind(frame, property.value, readProperty(frame, object, property.key.name));
  });
  return sequence(setUp, ...steps);
}
