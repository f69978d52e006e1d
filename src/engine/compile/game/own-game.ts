import type { Procedure } from "../../contract/rule-set.ts";
import type { DecisionContext } from "../decisions/answering.ts";
import type { OwnDecisions } from "../decisions/ask.ts";
import { compileMove } from "./move.ts";
import { Phases } from "./phases.ts";
import { Procedures } from "./procedures.ts";
import { OwnRolls } from "./rolls.ts";
import { OwnValues } from "./values.ts";

/** The rolls, values, procedures and phases that a scenario writes for the blank game. */
export class OwnGame {
  private readonly context: DecisionContext;
  private readonly rolls: OwnRolls;
  private readonly values: OwnValues;
  private readonly procedures: Procedures;
  private readonly phases: Phases | undefined;

  /** It lets expressions and effects use them. In any other game, that is only so that they can say why not. */
  constructor(context: DecisionContext, decisions: OwnDecisions) {
    const { build, scopes, houseRules } = context;
    this.context = context;
    this.rolls = new OwnRolls(build, scopes, houseRules);
    this.values = new OwnValues(build, scopes, houseRules);
    this.procedures = new Procedures(build, scopes, houseRules);
    this.phases = build.game.spec.hasPhases ? new Phases(build, scopes, decisions) : undefined;
    if (build.game.spec.hasPhases) scopes.functions.set("roll", this.rolls.roll);
    scopes.commands.set("run", this.procedures.run).set("move", compileMove);
    for (const value of build.scenario.values ?? [])
      scopes.ownNames.add(value.name, () => this.values.meaningOf(value));
  }

  /** What `battle.playPhases` calls. */
  compileTurn(): Procedure | undefined {
    return this.phases?.compile();
  }

  /** Checks what nothing uses, and warns of it. Call when all that could use it has been compiled. */
  checkUnused(): void {
    const { build, scopes } = this.context;
    const { procedures = [], rolls = [], values = [] } = build.scenario;
    const place = scopes.at({ who: "pair" }, { stream: "unused", teller: "", acts: true });
    const check = (thing: { name: string }, what: string, compile: () => unknown): void => {
      build.at(thing, "name", () => {
        build.warn(`Nothing uses the ${what} "${thing.name}", so it has no effect.`);
        build.leniently(compile);
      });
    };
    for (const procedure of procedures)
      if (!this.procedures.isUsed(procedure))
        check(procedure, "procedure", () => this.procedures.formFor(procedure, place));
    for (const roll of rolls) if (!this.rolls.used.has(roll)) check(roll, "roll", () => this.rolls.sum(roll, place));
    for (const value of values)
      if (!this.values.used.has(value)) check(value, "value", () => this.values.read(value, place));
  }

  /** Call last of all. */
  link(): void {
    const { build } = this.context;
    const { victory, sides, maxTurns } = build.scenario;
    if (this.phases === undefined) return;
    this.phases.link();
    if (build.canEnd || victory !== undefined) return;
    const result = sides.some(({ onTurnLimit }) => onTurnLimit === "win") ? "" : ", and is a draw";
    const advice = 'Lower a field that has "atZero", set a ship\'s fate or the winner, or add "victory".';
    build.at(build.scenario, "turn", () =>
      build.warn(`Nothing in this game can end a battle, so each lasts all ${maxTurns} turns${result}. ${advice}`),
    );
  }
}
