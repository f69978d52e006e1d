// Masking: a ship that lies between a gun and its target.
import type { Position } from "./plane.ts";

/**
 * Whether `other` lies across the line of fire: between its two ends, and nearer to it than `clearance`. What is level
 * with either end is not between them, so neither the ship that fires nor its target masks the shot.
 */
export function liesAcross(
  from: Readonly<Position>,
  to: Readonly<Position>,
  other: Readonly<Position>,
  clearance: number,
): boolean {
  const lineX = to.x - from.x;
  const lineY = to.y - from.y;
  const dx = other.x - from.x;
  const dy = other.y - from.y;
  // `along` and `aside` are both too great by the line's length.
  const squaredLength = lineX * lineX + lineY * lineY;
  const along = dx * lineX + dy * lineY;
  if (along <= 0 || along >= squaredLength) return false;
  const aside = dx * lineY - dy * lineX;
  // Squaring both sides would pass 2⁴⁰, beyond which WebAssembly hands the battle back.
  return Math.abs(aside) < clearance * Math.sqrt(squaredLength);
}
