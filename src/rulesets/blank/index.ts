import { defineRuleSet, defineVocabulary, type RuleSet } from "../../ruleset.ts";
import { BLANK, playTurn } from "./common.ts";

const vocabulary = defineVocabulary({
  ...BLANK,
  about: "It has no rules until a file gives it fields, rolls, procedures and a turn.",
  ship: {},
  rolls: {},
});

const blank: RuleSet = defineRuleSet(vocabulary, { playTurn: () => playTurn(vocabulary), playsUnopposed: true });

export default blank;
