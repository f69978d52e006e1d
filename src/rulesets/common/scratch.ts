const USUAL_ROOM = 32;

/** Numbers that a battle overwrites. The list may grow, but seldom needs to, which would hand a battle back from WebAssembly. */
export function scratchList(): number[] {
  return Array.from({ length: USUAL_ROOM }, () => 0);
}
