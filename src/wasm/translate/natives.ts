// Which functions are JavaScript's own. A plug-in may have replaced one, even before this module was loaded.

/** The built-in function of that name, or a value that equals nothing if another stands in its place. */
export function native(owner: object, name: string): unknown {
  const found = Reflect.get(owner, name);
  const isNative =
    typeof found === "function" && Function.prototype.toString.call(found) === `function ${name}() { [native code] }`;
  return isNative ? found : Symbol(name);
}

export const TYPED_ARRAY_PROTOTYPE: object = Object.getPrototypeOf(Int32Array.prototype);
export const ARRAY_ITERATOR_PROTOTYPE: object = Object.getPrototypeOf([].values());
