// Writes random programs in the JavaScript that rule files use. They always end, but may throw or overflow.
import fc from "fast-check";

/** Each ship, list and array can be reached by more than one path. `dump` writes all that can change into `out`. */
const WORLD = `
  class Ship {
    constructor(id) { this.id = id; this.hull = 3 * id; this.guns = 2; this.afloat = true; this.foe = null; this.mark = null; this.marks = [id, 1]; }
    get strength() { return this.hull + this.guns; }
    hit(n) { this.hull -= n; return (this.afloat = this.hull > 0); }
  }
  class Raft extends Ship { hit(n) { return this.guns++ < n; } }
  const ships = [new Ship(0), new Ship(1), new Raft(2), new Ship(3)], flagship = ships[1], list = [ships[2]];
  const sides = [{ ships: [ships[0], ships[1]], list }, { ships, list: [] }];
  const words = Int32Array.of(1, -2, 3, 40, 5, 6, 7, 8), bytes = Int8Array.of(9, -8, 7, 6), arrays = [words, new Int32Array(8), words];
  ships[0].foe = ships[2]; ships[2].foe = ships[2]; ships[3].marks = ships[0].marks;
  const out = new Int32Array(400);
  function dump(result) {
    let at = 0;
    for (const part of [result, Math.floor(result / 4294967296), (result * 64) | 0]) out[at++] = part;
    for (const { hull, guns, afloat, foe, mark, marks } of ships) {
      out[at++] = hull; out[at++] = guns; out[at++] = +afloat; out[at++] = foe === null ? -1 : foe.id;
      out[at++] = mark === null ? -77 : mark; out[at++] = marks[0]; out[at++] = marks[1];
    }
    for (let i = 0; i < 8; i++) { out[at++] = words[i]; out[at++] = arrays[1][i]; out[at++] = bytes[i & 3]; }
    for (let i = 0; i < 2; i++) {
      out[at++] = sides[i].list.length;
      for (let j = 0; j < sides[i].list.length; j++) out[at++] = sides[i].list[j].id;
    }
  }`;

const EDGES = [255, 65_536, 2 ** 31 - 1, -(2 ** 31), 1 - 2 ** 31, 2 ** 32, 2 ** 53 - 1, 0.5, "-0", "NaN"];

/** The source of a program, which ends by giving its `entry`, and the `input` and `out` that it works on. */
export function programFor(seed) {
  const draws = fc.sample(fc.noBias(fc.nat()), { seed, numRuns: 3000 });
  const below = (count) => (draws.pop() ?? 0) % count;
  const pick = (choices) => choices[below(choices.length)];
  /** The first of each list must need no deeper choice. */
  const form = (depth, forms) => (depth <= 0 ? forms[0] : pick(forms))();
  let names = 0;
  const fresh = () => `v${names++}`;
  const plus = (scope, kind, ...added) => ({ ...scope, [kind]: [...scope[kind], ...added] });

  function ship(scope, depth) {
    const inner = () => ship(scope, depth - 1);
    return form(depth, [
      () => pick(scope.ships),
      () => pick(scope.ships),
      () => `ships[${number(scope, depth - 1)} & 3]`,
      () => `(${inner()}.foe ?? ${inner()})`,
      () => `(${test(scope, depth - 1)} ? ${inner()} : ${inner()})`,
      () => `(${fleet(scope, depth - 1)}.${pick(["find", "findLast"])}(${arrow(scope, depth, test)}) ?? flagship)`,
      () => `(${workList(scope, depth - 1)}.${pick(["pop()", "at(-1)", "at(1)"])} ?? flagship)`,
      () => `${record(scope, depth - 1)}.ship`,
    ]);
  }

  const workList = (scope, depth) => form(depth, [() => "list", () => `sides[${number(scope, depth - 1)} & 1].list`]);
  const typed = (scope, depth) => form(depth, [() => "words", () => `arrays[(${number(scope, depth - 1)} & 1) + 1]`]);

  function fleet(scope, depth) {
    return form(depth, [
      () => "ships",
      () => workList(scope, depth),
      () => `sides[${number(scope, depth - 1)} & 1].ships`,
      () => `[${ship(scope, depth - 1)}, ${ship(scope, depth - 1)}]`,
    ]);
  }

  function arrow(scope, depth, body) {
    const [element, index] = [fresh(), fresh()];
    return `(${element}, ${index}) => ${body(plus(plus(scope, "ships", element, element), "constants", index), depth - 1)}`;
  }

  function record(scope, depth) {
    const literal = () => `({ n: ${number(scope, depth - 1)}, ship: ${ship(scope, depth - 1)} })`;
    return form(depth, [
      () => pick(scope.records),
      literal,
      () => `(${test(scope, depth - 1)} ? ${record(scope, depth - 1)} : ${literal()})`,
      () => (scope.calls.length > 0 ? `(${call(scope, depth)} ?? ${literal()})` : literal()),
    ]);
  }

  const call = (scope, depth) => `${pick(scope.calls)}(${number(scope, depth - 1)}, ${record(scope, depth - 1)})`;

  function place(scope, depth) {
    return form(depth, [
      () => pick(scope.variables),
      () => pick(scope.variables),
      () => `${ship(scope, depth - 1)}.${pick(["hull", "guns", "marks[0]", "marks[1]"])}`,
      () => `${typed(scope, depth - 1)}[${number(scope, depth - 1)} & 7]`,
      () => `bytes[${number(scope, depth - 1)} & 3]`,
    ]);
  }

  function number(scope, depth) {
    const inner = () => number(scope, depth - 1);
    const leaf = () => pick([...scope.variables, ...scope.constants, below(60) ? below(9) - 2 : pick(EDGES)]);
    return `(${form(depth, [
      leaf,
      leaf,
      () => place(scope, depth),
      () => `${inner()} ${pick(["+", "-", "+", "-", "*", "&", "|", "^", ">>", "&&", "||"])} ${inner()}`,
      () => `${inner()} ${pick(["% 5", "<< 3", ">>> 28", "/ 3 | 0"])}`,
      () => `Math.${pick(["min", "max"])}(${inner()}, ${inner()})`,
      () => `Math.${pick(["floor", "round", "ceil"])}(${inner()} / ${pick([2, -4])})`,
      () => `${pick(["-", "~", "Math.abs", "Math.sign"])}${inner()}`,
      () => `${test(scope, depth - 1)} ? ${inner()} : ${inner()}`,
      () => `${place(scope, depth - 1)} ${pick(["=", "+=", "-=", "||="])} ${inner()}`,
      () => `${place(scope, depth - 1)}${pick(["++", "--"])}`,
      () => `${ship(scope, depth - 1)}.${pick(["strength", "mark ?? 4", "foe?.hull ?? 2"])}`,
      () => `${record(scope, depth - 1)}.n`,
      () => `+${test(scope, depth - 1)}`,
      () => `+${guarded(scope, depth)}`,
      () => `${fleet(scope, depth - 1)}.${pick(["length", `indexOf(${ship(scope, 0)})`])}`,
      () => `${fleet(scope, depth - 1)}.findIndex(${arrow(scope, depth, test)})`,
      () => `${fleet(scope, depth - 1)}.reduce((sum, one) => sum + one.hull + ${inner()}, ${inner()})`,
    ])})`;
  }

  /** A test whose second half would throw if the first did not cut it short. */
  function guarded(scope, depth) {
    const [one, at] = [ship(scope, 0), pick([...scope.variables, ...scope.constants])];
    return `(${pick([
      () => `${one}.foe === null || ${one}.foe.hull > ${number(scope, depth - 1)}`,
      () => `${at} >= 0 && ${at} < list.length && list[${at} | 0].afloat`,
      () => `${at} < 0 || ${at} > 3 || ships[${at} | 0].hit(${number(scope, depth - 1)})`,
    ])()})`;
  }

  function test(scope, depth) {
    const inner = () => test(scope, depth - 1);
    const comparison = () =>
      `${number(scope, depth - 1)} ${pick(["<", ">=", "===", "!=="])} ${number(scope, depth - 1)}`;
    return `(${form(depth, [
      comparison,
      comparison,
      () => guarded(scope, depth),
      () => `${inner()} ${pick(["&&", "||", "&& !"])} ${inner()}`,
      () => `${ship(scope, depth - 1)}.${pick(["afloat", `hit(${number(scope, depth - 1)})`])}`,
      () => `${ship(scope, depth - 1)} === ${ship(scope, depth - 1)}.foe`,
      () => `${fleet(scope, depth - 1)}.${pick(["some", "every"])}(${arrow(scope, depth, test)})`,
      () => `${fleet(scope, depth - 1)}.includes(${ship(scope, depth - 1)})`,
    ])})`;
  }

  function statement(scope, depth) {
    const [name, other] = [fresh(), fresh()];
    const [n, s, r, t] = [number, ship, record, test].map((make) => () => make(scope, 2));
    const body = (inner = scope) => block(inner, depth - 1);
    const inLoop = (inner) => body({ ...inner, exits: [...inner.exits, "break", "continue"] });
    const withBoth = plus(plus(scope, "ships", name), "constants", other);
    const simple = [
      () => `${place(scope, 2)} ${pick(["=", "+=", "-="])} ${n()};`,
      () => `${s()}.${pick([`foe = ${s()}`, "foe = null", `mark = ${n()}`, `mark ??= ${n()}`, `afloat = ${t()}`])};`,
      () => `if (${t()}) ${pick(scope.exits)};`,
      () => `{ const all = ${workList(scope, 1)}; if (all.length < 9 && input[2]-- > 0) all.push(${s()}); }`,
      () => `${workList(scope, 1)}.length = 0;`,
      () => `held = ${r()};`,
      () =>
        `${typed(scope, 1)}.${pick([`fill(${n()}, 2)`, "copyWithin(1, 0, 6)", "set(bytes, 3)", "set(arrays[1])"])};`,
      () => (scope.calls.length > 0 ? `${call(scope, 2)};` : `${n()};`),
    ];
    const compound = [
      () => `if (${t()}) ${body()} else ${body()}`,
      () => `for (let ${other} = ${n()} & 3; ${other} < 4; ${other}++) ${inLoop(plus(scope, "constants", other))}`,
      () => `{ let ${other} = 3; do ${inLoop(plus(scope, "constants", other))} while (--${other} > 0 && ${t()}); }`,
      () => `for (const ${name} of ${fleet(scope, 1)}) ${inLoop(plus(scope, "ships", name))}`,
      () => `for (const [${other}, ${name}] of ${fleet(scope, 1)}.entries()) ${inLoop(withBoth)}`,
      () => `${fleet(scope, 1)}.forEach((${name}, ${other}) => ${body({ ...withBoth, exits: ["return"] })});`,
      () => `switch (${n()} & 3) { case 0: ${body()} case 1: ${body()} break; default: ${body()} }`,
      () => `{ let ${name} = ${n()}; ${body(plus(scope, "variables", name))} }`,
      () => `{ const ${name} = ${r()}; ${body(plus(scope, "records", name))} }`,
      () => `{ const { ship: ${name}, n: ${other} } = ${r()}; ${body(withBoth)} }`,
      () => `{ const [${name}, ${other} = 5] = [${s()}, ${s()}.foe?.guns]; ${body(withBoth)} }`,
      () => `for (let ${name} = 0; ${name} < ${pick([3, 20, 60])}; ${name}++) x += ${pick(["x", "x + 1", "y"])};`,
    ];
    return pick(depth > 0 && below(3) > 0 ? compound : simple)();
  }

  const block = (scope, depth) =>
    `{ ${Array.from({ length: 1 + below(3) }, () => statement(scope, depth)).join("\n")} }`;

  const functions = ["first", "second", "third"].map((name, index, all) => {
    const scope = {
      variables: ["x", "y"],
      constants: [],
      ships: ["flagship", "given.ship"],
      records: ["given", "held"],
      calls: all.slice(0, index),
      exits: ["return null", "return held"],
    };
    return `function ${name}(x, given) {
      let y = given.n, held = given;
      ${block(scope, index)}
      return { n: ${number(scope, 2)} + x - y, ship: ${ship(scope, 1)} };
    }`;
  });

  return `"use strict"; ${WORLD}
    ${functions.join("\n")}
    const input = new Int32Array(3);
    function entry(sample) {
      if (sample > 0) { input[0] = (sample * 7) % 5 - 2; input[1] = (sample * sample) % 7 - 3; input[2] = 2; }
      dump(third(input[0], { n: input[1], ship: ships[input[1] & 3] })?.n ?? 0);
    }
    return { entry, input, out };`;
}
