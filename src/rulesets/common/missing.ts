/** For a look-up that always finds something, as in `table[index] ?? missing()`. */
export function missing(): never {
  throw new RangeError("The rules looked up something that isn't there.");
}
