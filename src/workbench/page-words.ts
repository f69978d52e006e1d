// The library's advice names flags and commands. Someone who has only this page is told what to do here instead.

const QUOTE = '(?:"|&quot;)';

const REWORDINGS: [command: RegExp, page: string][] = [
  [/\sTo see it, replay battle \d+: broadside [^<]*/g, ""],
  [/: add --play expert\./g, ": ask again with experts playing."],
  [/--play expert(?= (needs|changes))/g, "Expert play"],
  [/Widen the range of --vary,/g, "Widen the range,"],
  [/Name more in --classes\./g, "Tick more classes."],
  [/ To keep them, add --save FILE to the tournament\./g, ""],
  [new RegExp(` ${QUOTE}--save FILE${QUOTE} writes these policies as a file to include\\.`, "g"), ""],
  [/raise --budget\./g, "raise “Battles for the search”."],
  [/Raise --max-battles/g, "Raise “Most battles”"],
  [/Raise --battles to look further/g, "To look further, raise the number of battles in the Scenario form"],
  [/^(Say what to vary|balance takes one --vary), as in "--vary .*/g, "Choose a value to change, and its range."],
  [/^--(max-battles|battles|battle|budget) must/g, "That number must"],
  [/"broadside init" writes one to start from\./g, "The gallery has scenarios to start from."],
  [/"broadside rules" marks what it can; for the rest,/g, "For this one,"],
  // The notes in a new scenario.
  [/ Fight it with "broadside run", and (see|list) .*/g, " In the text, Ctrl+Space lists all that you can write."],
  [/"broadside compare" says/g, 'Under Ask, "What does each rule change?" says'],
  [/"broadside check" tests/g, 'Under Ask, "Do my checks hold?" tests'],
];

export function inPageWords(text: string): string {
  return REWORDINGS.reduce((so, [command, page]) => so.replace(command, page), text);
}
