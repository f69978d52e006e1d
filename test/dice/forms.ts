// Each way to write dice, beside the same throw made by hand. `d(6)` throws one die.
import { highestFirst, hits, nth, sum, upTo } from "./exact.ts";

const several = (count, one) => Array.from({ length: count }, one).flat();
const dice = (d, count, kind) => several(count, () => d(kind));
const rerolling = (d, kind, limit) => () => {
  const face = d(kind);
  return face <= limit ? d(kind) : face;
};
const chain = (one, highest, face = one()) => (face === highest ? [face, ...chain(one, highest)] : [face]);
const exploding = (d, count, sides) => several(count, () => chain(() => d(sides), sides));
const d66 = (d) => 10 * d(6) + d(6);
const FUDGE = [-1, 0, 1];

/** What the forms read: `n` is 3, `none` is 0 and `size` is 4. */
export const DECLARED = {
  params: { pool: "3d6", size: 4 },
  counters: { n: { per: "battle", start: 3 }, none: { per: "battle" }, size: { per: "battle", start: 4 } },
  tables: {
    needed: { "1-2": 5, "3+": 7 },
    volley: { 1: 0, 2: "2d6", 3: "3d6kh2", 4: "(params.size)d2" },
    fancy: { "<=1": "d66", "2 to 3": "d{-1,5}", 4: "hits(2d6, 5)" },
    events: Object.fromEntries(
      upTo(6).flatMap((tens) => [
        [`${tens}1-${tens}2`, tens],
        [`${tens}3–${tens}6`, -tens],
      ]),
    ),
    percent: { "01-50": 1, "51-90": 2, "91-00": 3 },
    zeros: { "01-97": 1, "98-99": 2, "00": 3 },
    harm: { "3 or less": { hull: 1 }, "4-5": { hull: "d3", crew: 2, shots: "2d6" }, "6 or more": {} },
  },
};

export const FORMS = {
  "2d6": (d) => d(6) + d(6),
  "5d3": (d) => sum(dice(d, 5, 3)),
  "4dF": (d) => sum(dice(d, 4, FUDGE)),
  "(n)dF": (d) => sum(dice(d, 3, FUDGE)),
  "(n)d6": (d) => sum(dice(d, 3, 6)),
  "(none)d6 + 0d6 + d2": (d) => d(2),
  "d(params.size)": (d) => d(4),
  "(n)d(size)": (d) => sum(dice(d, 3, 4)),
  "(d3)d(d2 * 2)": (d) => sum(dice(d, d(3), 2 * d(2))),
  "min(2, n)d6": (d) => d(6) + d(6),
  "-(n)d2 * 2": (d) => 0 - 2 * sum(dice(d, 3, 2)),
  "d%": (d) => d(100),
  "d% - 5": (d) => d(100) - 5,
  "2d%": (d) => d(100) + d(100),
  d66: d66,
  "2d66": (d) => d66(d) + d66(d),
  "d(66)": (d) => d(66),
  "d{0,0,1,1,2,2}": (d) => d([0, 1, 2]),
  "3d{0,1,2}": (d) => sum(dice(d, 3, [0, 1, 2])),
  "(n)d{5, -2, 0, -2}": (d) => sum(dice(d, 3, [5, -2, 0, -2])),
  "4d6kh3": (d) => sum(highestFirst(dice(d, 4, 6)).slice(0, 3)),
  "4d6kl3": (d) => sum(highestFirst(dice(d, 4, 6)).slice(1)),
  "4d6dl1": (d) => sum(highestFirst(dice(d, 4, 6)).slice(0, 3)),
  "4D6DH1": (d) => sum(highestFirst(dice(d, 4, 6)).slice(1)),
  "2d20kh": (d) => Math.max(d(20), d(20)),
  "(n)d6kh2": (d) => sum(highestFirst(dice(d, 3, 6)).slice(0, 2)),
  "(n)d(size)kl(n - 1)": (d) => sum(highestFirst(dice(d, 3, 4)).slice(1)),
  "(d3 - 1)d6kh1": (d) => nth(dice(d, d(3) - 1, 6), 1),
  "(n)d6dl(d2)": (d) => sum(highestFirst(dice(d, 3, 6)).slice(0, 3 - d(2))),
  "best(3d6, 2)": (d) => sum(highestFirst(dice(d, 3, 6)).slice(0, 2)),
  "worst(2d6, 1)": (d) => Math.min(d(6), d(6)),
  "explode(d6)": (d) => sum(exploding(d, 1, 6)),
  "3d6!": (d) => sum(exploding(d, 3, 6)),
  "d{1,2,2,5}!": (d) => sum(chain(() => d([1, 2, 2, 5]), 5)),
  "2d6!kh2": (d) => sum(highestFirst(exploding(d, 2, 6)).slice(0, 2)),
  "2d6kh1!": (d) => sum(chain(() => d(6), 6, Math.max(d(6), d(6)))),
  "reroll(d6, 2)": (d) => rerolling(d, 6, 2)(),
  "2d6r1": (d) => sum(several(2, rerolling(d, 6, 1))),
  d6r1: (d) => rerolling(d, 6, 1)(),
  "3d4r1kh2": (d) => sum(highestFirst(several(3, rerolling(d, 4, 1))).slice(0, 2)),
  "reroll(d4r1, 2)": (d) => ((face) => (face <= 2 ? d(4) : face))(rerolling(d, 4, 1)()),
  "hits(5d6, 4)": (d) => hits(dice(d, 5, 6), 4),
  "hits(reroll((n)d10, 1), needed[n])": (d) => hits(several(3, rerolling(d, 10, 1)), 7),
  "hits(3d6!, 4)": (d) => hits(exploding(d, 3, 6), 4),
  "hits(explode(reroll(d6, 1)), 5)": (d) => hits(chain(rerolling(d, 6, 1), 6), 5),
  "hits(3d{-1,0,0,2}, 0)": (d) => hits(dice(d, 3, [-1, 0, 0, 2]), 0),
  "hits((hits(3d2, 2))d6, nth(2d3, 1))": (d) => hits(dice(d, hits(dice(d, 3, 2), 2), 6), Math.max(d(3), d(3))),
  "hits(params.pool, 5)": (d) => hits(dice(d, 3, 6), 5),
  "reroll(params.pool, 1)": (d) => sum(several(3, rerolling(d, 6, 1))),
  "hits(if d2 == 1 then 2d6 else 3d4, 4)": (d) => hits(d(2) === 1 ? dice(d, 2, 6) : dice(d, 3, 4), 4),
  "hits(volley[d4], 2)": (d) =>
    hits(
      [() => [], () => dice(d, 2, 6), () => highestFirst(dice(d, 3, 6)).slice(0, 2), () => dice(d, 4, 2)][d(4) - 1](),
      2,
    ),
  "nth(3d6, 2)": (d) => nth(dice(d, 3, 6), 2),
  "nth((d3)d6, 2)": (d) => nth(dice(d, d(3), 6), 2),
  "nth(4d6kh3, 1)": (d) => nth(dice(d, 4, 6), 1),
  "nth(4d6kl3, 1)": (d) => nth(dice(d, 4, 6), 2),
  "fancy[d4]": (d) => [() => d66(d), () => d([-1, 5]), () => d([-1, 5]), () => hits(dice(d, 2, 6), 5)][d(4) - 1](),
  "events[d66]": (d) => d(6) * (d(6) <= 2 ? 1 : -1),
  "percent[d%]": (d) => ((roll) => (roll <= 50 ? 1 : roll <= 90 ? 2 : 3))(d(100)),
  "zeros[d100]": (d) => ((roll) => (roll <= 97 ? 1 : roll <= 99 ? 2 : 3))(d(100)),
  "harm[d6].hull": (d) => ((roll) => (roll <= 3 ? 1 : roll <= 5 ? d(3) : 0))(d(6)),
};

/** Each has a `let`, and a value that reads it. */
export const BOUND_FORMS = [
  {
    lets: { pool: "(n)d6" },
    value: "hits(pool, 4) + hits(pool, 6)",
    byHand: (d) => ((pool) => hits(pool, 4) + hits(pool, 6))(dice(d, 3, 6)),
  },
  {
    lets: { pool: "3d4r1" },
    value: "pool - nth(pool, 1)",
    byHand: (d) => sum(highestFirst(several(3, rerolling(d, 4, 1))).slice(1)),
  },
  {
    lets: { a: "(n)d6", d: "2d6" },
    value: "(if nth(a, 1) > nth(d, 1) then 1 else 0) + (if nth(a, 2) > nth(d, 2) then 1 else 0)",
    byHand: (d) => {
      const [attack, defence] = [dice(d, 3, 6), dice(d, 2, 6)];
      return [1, 2].filter((place) => nth(attack, place) > nth(defence, place)).length;
    },
  },
  {
    lets: { first: "2d6", second: "reroll(first, 3)" },
    value: "10 * hits(first, 4) + hits(second, 4)",
    byHand: (d) => {
      const first = dice(d, 2, 6);
      return (
        10 * hits(first, 4) +
        hits(
          first.map((face) => (face <= 3 ? d(6) : face)),
          4,
        )
      );
    },
  },
  {
    lets: { result: "harm[d6]" },
    value: "100 * result.crew + 10 * result.hull + result.hull",
    byHand: (d) => ((roll) => (roll <= 3 ? 11 : roll <= 5 ? 200 + 11 * d(3) : 0))(d(6)),
  },
  {
    lets: { result: "harm[d2 + 4]" },
    value: "hits(result.shots, 4)",
    byHand: (d) => (d(2) === 1 ? hits(dice(d, 2, 6), 4) : 0),
  },
  { lets: { rolled: "d66" }, value: "events[rolled]", byHand: (d) => d(6) * (d(6) <= 2 ? 1 : -1) },
];
