import type { RuleSet } from "../../ruleset.ts";
import { OPEN_BOARD } from "./map/open-board.ts";
import { defineMapGame } from "./map/rule-set.ts";
import type { Spec } from "./map/vocabulary.ts";

const blankOnOpenTable: RuleSet<Spec> = defineMapGame(OPEN_BOARD);

export default blankOnOpenTable;
