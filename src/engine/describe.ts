import { LIMITS } from "../results/limits.ts";
import type { ShapeData } from "./contract/shapes.ts";

function describeBounds(min: number, max: number): string {
  const [hasMin, hasMax] = [min > -LIMITS.wholeNumber, max < LIMITS.wholeNumber];
  if (hasMin && hasMax) return ` from ${min} to ${max}`;
  return hasMin ? `, ${min} or more` : hasMax ? `, ${max} or less` : "";
}

function oneOf(choices: readonly string[]): string {
  return choices.length === 1 ? `${choices[0]}` : `${choices.slice(0, -1).join(", ")} or ${choices.at(-1)}`;
}

/** What may be written for a shape, in words. */
export function describeShape(shape: ShapeData): string {
  switch (shape.kind) {
    case "integer":
      return shape.scale
        ? `a ${shape.scale.name} (${shape.scale.words[0]} to ${shape.scale.words.at(-1)}, or a number)`
        : `a whole number${describeBounds(shape.min, shape.max)}`;
    case "word":
      return oneOf(shape.set.words);
    case "part":
      return `one of a ship's ${shape.list}`;
    case "optional":
      return `${describeShape(shape.of)}, or none`;
    case "list":
      return `a list${shape.min === shape.max ? ` of ${shape.min}` : ""}, each ${describeShape(shape.of)}`;
    case "table":
      return `a table from ranges to ${describeShape(shape.of)}`;
    case "byWord":
      return `a map from ${oneOf(shape.set.words)} to ${describeShape(shape.of)}`;
    case "record":
      return `a map with ${Object.keys(shape.members).join(", ")}`;
    case "either":
      return Object.values(shape.members).map(describeShape).join("; or ");
    default:
      return { yesNo: "yes or no", text: "text", dice: "dice, such as 2d6", ship: "a ship", side: "a side" }[
        shape.kind
      ];
  }
}
