/**
 * A number with its fraction cut off, toward 0. `Math.trunc` can give −0, which JavaScript holds as a fraction, so that
 * later sums are slower and may allocate. This always gives a small integer.
 */
export function whole(value: number): number {
  return value | 0;
}
