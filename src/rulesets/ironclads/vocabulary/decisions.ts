import type { VocabularySpec } from "../../../ruleset.ts";
import { Ammunition, Order, System } from "../words.ts";

export const decisions = {
  target: { kind: "pick", among: "ships", who: "ship", secret: true, about: "The enemy that self's order is about." },
  order: {
    kind: "option",
    options: Order,
    who: "pair",
    fallback: "engage",
    secret: true,
    about: "What self plots for this turn.",
  },
  standOff: {
    kind: "amount",
    who: "pair",
    min: 0,
    max: 50,
    fallback: 4,
    secret: true,
    quiet: true,
    about: "The range in inches that self steers for, under the order engage.",
  },
  riskShoals: {
    kind: "yesNo",
    who: "pair",
    fallback: false,
    secret: true,
    quiet: true,
    about: "Whether self will plot a move that ends on a shoal. It is asked only if there are shoals.",
  },
  fireAt: {
    kind: "pick",
    among: "ships",
    who: "ship",
    about: "The enemy for all of self's ready guns that bear on it. It is asked again for the guns that are left.",
  },
  fire: {
    kind: "yesNo",
    who: "pair",
    fallback: true,
    quiet: true,
    about: "Whether self fires at that enemy. If not, the guns that are left stay loaded.",
  },
  load: { kind: "option", options: Ammunition, who: "pair", fallback: "shot", about: "What self fires at target." },
  directGun: {
    kind: "pick",
    among: "guns",
    who: "ship",
    about: "Which of the guns about to fire takes the captain's Gunnery and luck. One must, even if they are negative.",
  },
  sendBoarders: {
    kind: "yesNo",
    who: "pair",
    fallback: false,
    about: "Whether self boards a ship that it is locked with.",
  },
  strike: {
    kind: "yesNo",
    who: "ship",
    fallback: false,
    quiet: true,
    about: "Whether self surrenders of its own will.",
  },
  directRepair: {
    kind: "option",
    options: System,
    who: "ship",
    about:
      "Which repair roll takes the captain's Engineering and luck. One must: the fallback is the first to be made.",
  },
} as const satisfies VocabularySpec["decisions"];
