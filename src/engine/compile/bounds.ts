import { numberCode } from "../../expr/names.ts";
import type { ShapeData } from "../contract/shapes.ts";

export function bounded(code: string, min: number | null, max: number | null): string {
  const raised = min === null ? code : `Math.max(${code}, ${numberCode(min)})`;
  return max === null ? raised : `Math.min(${raised}, ${numberCode(max)})`;
}

/** Holds a value within its shape's bounds. */
export function boundedBy(code: string, shape: ShapeData): string {
  return shape.kind === "integer" ? bounded(code, shape.min, shape.max) : code;
}
