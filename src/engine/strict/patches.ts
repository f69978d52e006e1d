/** Changes to objects that outlive the strict battles, and so must be put back. */
export class Patches {
  private readonly undoers: (() => void)[] = [];

  define(target: object, name: string, descriptor: PropertyDescriptor): void {
    const old = Object.getOwnPropertyDescriptor(target, name);
    Object.defineProperty(target, name, { configurable: true, ...descriptor });
    this.undoers.push(() => {
      if (old === undefined) Reflect.deleteProperty(target, name);
      else Object.defineProperty(target, name, old);
    });
  }

  /** Puts an object between a target and its prototype. `make` is given that prototype. */
  interpose(target: object, make: (prototype: object) => object): void {
    const old = Object.getPrototypeOf(target);
    Object.setPrototypeOf(target, make(old));
    this.undoers.push(() => Object.setPrototypeOf(target, old));
  }

  undo(): void {
    for (const undoer of this.undoers.splice(0).reverse()) undoer();
  }
}
