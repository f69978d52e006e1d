import type { VocabularySpec } from "../../../ruleset.ts";
import { fact, yesNo } from "../../../ruleset.ts";
import { helmDecisions } from "../../helm/decisions.ts";
import { Aim, Order, Repair } from "../words.ts";

export const decisions = {
  target: {
    kind: "pick",
    among: "ships",
    who: "ship",
    quiet: true,
    about: "The enemy that self steers by, and then, of those that a broadside can reach, the one that it fires at.",
    inputs: [fact("firing", yesNo(), "Whether the pick is for a shot.")],
  },
  helm: { ...helmDecisions.helm, options: Order },
  standOff: helmDecisions.standOff,
  fire: {
    kind: "yesNo",
    who: "pair",
    fallback: true,
    quiet: true,
    about: "Whether self fires a broadside that bears on target.",
  },
  aim: { kind: "option", options: Aim, who: "pair", fallback: "hull", quiet: true, about: "What self fires at." },
  board: {
    kind: "yesNo",
    who: "pair",
    fallback: false,
    about: "Whether self grapples and boards target, which it touches. A grappled ship that says no tries to cut free.",
  },
  mend: {
    kind: "option",
    options: Repair,
    who: "ship",
    fallback: "none",
    quiet: true,
    about: "What self repairs in its command phase.",
  },
  strike: {
    kind: "yesNo",
    who: "ship",
    fallback: false,
    quiet: true,
    about: "Whether self surrenders of its own accord, in its command phase.",
  },
  station: helmDecisions.station,
} as const satisfies VocabularySpec["decisions"];
