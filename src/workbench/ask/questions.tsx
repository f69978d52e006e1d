// Each study, as the question that it answers.
import type { ComponentChildren } from "preact";
import type { Result } from "../../results/results.ts";
import type { Outline } from "../engine/check.ts";
import { DialField, varyText } from "./dial-field.tsx";
import type { Choices } from "./dials.ts";
import { Menu, NumberBox, TextBox, Tick, Ticks } from "./fields.tsx";
import type { Options, Request } from "./request.ts";

export type Known = Outline & Choices;

interface Form {
  known: Known;
  options: Options;
  /** The value of an option, and a way to change it. */
  bind<Value extends Options[string] | readonly string[]>(name: string): { value: Value; onChange(value: Value): void };
}

export interface Question {
  kind: Result["kind"];
  title: string;
  about: string;
  /** Why it can't be asked of this scenario, or with these options. */
  obstacle?(known: Known, options: Options): string | false;
  defaults?(known: Known): Options;
  fields?(form: Form): ComponentChildren;
  /** Whether it sizes its own work, so that "battles" is not filled in from the scenario's pace. */
  sizesItself?: true;
}

const sidesIn = ({ scenario }: Known): string[] => scenario.sides.map(({ name }) => name);
const switchable = ({ scenario, variants }: Known): string[] => [
  ...new Set([...variants, ...scenario.houseRules.map(({ name }) => name)]),
];
const firstSide = (known: Known): Options => ({ side: sidesIn(known)[0] });
const firstDial = ({ dials }: Known): string[] => dials.slice(0, 1).map(varyText);
const listOf = (option: Options[string]): string[] => [option ?? []].flat() as string[];

const sideMenu = ({ known, bind }: Form): ComponentChildren => (
  <Menu label="For" among={sidesIn(known)} {...bind<string>("side")} />
);

function strongPlay({ bind }: Form): ComponentChildren {
  const { value, onChange } = bind<string | undefined>("play");
  return (
    <Tick
      label="First search for the best play by both sides (much slower)"
      value={value === "strong"}
      onChange={(isOn) => onChange(isOn ? "strong" : undefined)}
    />
  );
}

const searchBudget = ({ bind }: Form): ComponentChildren => (
  <NumberBox label="Battles for the search" blank="the usual" min={1000} {...bind<number | undefined>("budget")} />
);

const purchases = ({ known, bind }: Form): ComponentChildren => (
  <>
    <Ticks
      label="Classes that may be bought"
      among={known.costed.map(({ name }) => name)}
      {...bind<readonly string[]>("classes")}
    />
    <NumberBox label="Points for each side" blank="3 of the dearest" min={1} {...bind<number | undefined>("budget")} />
  </>
);

/** Those in use come first, and others make up three. */
const usualClasses = ({ costed }: Known): Options => ({
  classes: costed
    .toSorted((a, b) => Number(b.isInUse) - Number(a.isInUse))
    .filter(({ isInUse }, i) => isInUse || i < 3)
    .map(({ name }) => name),
});

const needsClasses = ({ costed }: Known, { classes }: Options): string | false =>
  costed.length < 2
    ? "This needs two classes of ship that have a cost."
    : listOf(classes).length < 2 && "Tick at least two classes.";

export const QUESTIONS = {
  compare: {
    kind: "compare",
    title: "What does each rule change?",
    about: "Fights the scenario with each house rule switched, and as each variant, on the same dice.",
    obstacle: (known, { variants, swap, ban }) =>
      !swap &&
      !ban &&
      listOf(variants).length === 0 &&
      (switchable(known).length === 0
        ? "This scenario has no house rules or variants. Add one under Design, or swap the seats."
        : "Tick something to try."),
    defaults: (known) => ({ variants: switchable(known), swap: false }),
    fields: (form) => (
      <>
        {switchable(form.known).length + listOf(form.options.variants).length > 0 && (
          <Ticks label="Try" among={switchable(form.known)} {...form.bind<readonly string[]>("variants")} />
        )}
        <Tick label="Also swap the sides' seats" {...form.bind<boolean>("swap")} />
        {strongPlay(form)}
      </>
    ),
  },
  balance: {
    kind: "balance",
    title: "Make it fair",
    about:
      "Searches one value, such as a ship's guns or how many there are, for the setting at which neither side is ahead.",
    defaults: (known) => ({ vary: firstDial(known)[0] }),
    fields: (form) => (
      <>
        <DialField label="By changing" dials={form.known.dials} {...form.bind<string | undefined>("vary")} />
        {strongPlay(form)}
      </>
    ),
  },
  audit: {
    kind: "audit",
    title: "Can it be exploited?",
    about:
      "Searches for better ways to play each side, and says who wins when both play well. It takes a minute or more, and Stop gives the best found so far.",
    fields: searchBudget,
  },
  explain: {
    kind: "explain",
    title: "Is it luck or skill?",
    about: "Says when the battle is decided, which dice matter most, and how much a player's choices count.",
    sizesItself: true,
    fields: searchBudget,
  },
  sweep: {
    kind: "sweep",
    title: "How much does one value matter?",
    about: "Fights every step of a range, or of two ranges at once, and draws how the result moves.",
    defaults: (known) => ({ vary: firstDial(known) }),
    fields({ known, options, bind }) {
      const [first, second] = listOf(options.vary);
      const set = (...axes: (string | undefined)[]): void =>
        bind<string[]>("vary").onChange(axes.filter((axis) => axis !== undefined));
      return (
        <>
          <DialField label="Change" dials={known.dials} value={first} onChange={(axis) => set(axis, second)} />
          <DialField
            label="And also"
            none="Nothing"
            dials={known.dials}
            value={second}
            onChange={(axis) => set(first, axis)}
          />
        </>
      );
    },
  },
  weights: {
    kind: "weights",
    title: "Which attribute matters most?",
    about: "Raises each attribute of one side's ships by one, and says what that is worth.",
    defaults: firstSide,
    fields: sideMenu,
  },
  optimize: {
    kind: "optimize",
    title: "How should a side be played?",
    about: "Searches for a better policy for one side, against the other as it is written.",
    defaults: firstSide,
    fields: (form) => [sideMenu(form), searchBudget(form)],
  },
  policies: {
    kind: "tournament",
    title: "Is one way of playing best?",
    about: "Plays each policy against every other. A policy is a way of playing, written as a list of choices.",
    obstacle: (_, { policies }) => listOf(policies).length < 2 && "Tick at least two policies.",
    defaults: ({ policies }) => ({
      policies: policies.filter((name) => !/^random$|look-ahead$/.test(name)).slice(0, 4),
    }),
    fields: ({ known, bind }) => (
      <Ticks label="Policies" among={known.policies} {...bind<readonly string[]>("policies")} />
    ),
  },
  costs: {
    kind: "tournament",
    title: "Are the costs fair?",
    about: "Plays each class of ship against every other at equal points, and suggests fairer costs.",
    obstacle: needsClasses,
    defaults: usualClasses,
    fields: purchases,
  },
  fleets: {
    kind: "fleets",
    title: "What is the best fleet for the points?",
    about: "Searches the mixed fleets that one side could buy, and finds what beats each.",
    obstacle: needsClasses,
    defaults: (known) => ({ ...firstSide(known), ...usualClasses(known) }),
    fields: (form) => [sideMenu(form), purchases(form)],
  },
  check: {
    kind: "check",
    title: "Do my checks hold?",
    about: "Tests the claims under “checks” in the scenario, such as that neither side wins over 60%.",
    obstacle: ({ hasChecks }) => !hasChecks && "This scenario has no checks. Write some in its text, under “checks”.",
    fields: ({ bind }) => (
      <NumberBox label="Most battles" blank="the usual" min={1} {...bind<number | undefined>("maxBattles")} />
    ),
  },
  run: {
    kind: "run",
    title: "Who wins, and when?",
    about: "Fights as many battles as you like, and can split the result by something read at each battle's end.",
    fields: (form) => [
      <TextBox key="by" label="Split by" blank="such as: ending" {...form.bind<string | undefined>("by")} />,
      strongPlay(form),
    ],
  },
} satisfies Record<string, Question>;

export type QuestionName = keyof typeof QUESTIONS;

/** The question that a report's next step asks. */
export function questionFor({ kind, options }: Request): QuestionName | undefined {
  if (kind === "tournament") return options.classes === undefined ? "policies" : "costs";
  return Object.hasOwn(QUESTIONS, kind) ? (kind as QuestionName) : undefined;
}
