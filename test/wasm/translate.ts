import { InspectedClosures } from "../../src/run/closures.ts";
import { Translator } from "../../src/wasm/translator.ts";

export const HANDED_BACK = "handed back";

/** `source` declares `f(a, b)`, and whatever else it needs. Each way of running it has its own copy of all that. */
export function bothWays(source) {
  const make = () =>
    new Function(`"use strict"; ${source}
      const io = new Int32Array(4);
      const entry = () => { const value = +f(io[0], io[1]); io[2] = value; io[3] = Math.floor(value / 4294967296); };
      return { io, entry, change: typeof change === "function" ? change : undefined };`)();
  const [plain, copied] = [make(), make()];
  const translator = new Translator(copied.entry, new InspectedClosures());
  let translation = translator.translate();
  translation?.load();
  const call = (io, run, a, b) => {
    io.set([a, b]);
    try {
      run(0);
      return io[3] * 2 ** 32 + (io[2] >>> 0);
    } catch {
      return HANDED_BACK;
    }
  };
  return {
    translator,
    js: (a = 0, b = 0) => call(plain.io, plain.entry, a, b),
    wasm: (a = 0, b = 0) => call(translation.copyOf(copied.io, 4) ?? copied.io, translation.run, a, b),
    /** Runs the source's `change`, and translates again. Gives whether that took a new compile. */
    change(value) {
      const { run } = translation;
      for (const one of [plain, copied]) one.change(value);
      translator.closures.refresh();
      translation = translator.translate();
      translation.load();
      return translation.run !== run;
    },
  };
}
