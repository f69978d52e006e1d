import type { RuleSet } from "../../ruleset.ts";
import { HEX_BOARD } from "./map/hex-board.ts";
import { defineMapGame } from "./map/rule-set.ts";
import type { Spec } from "./map/vocabulary.ts";

const blankOnHexes: RuleSet<Spec> = defineMapGame(HEX_BOARD);

export default blankOnHexes;
