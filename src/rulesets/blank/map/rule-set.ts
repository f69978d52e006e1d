import { defineRuleSet, defineVocabulary, type RuleSet } from "../../../ruleset.ts";
import { INCH } from "../../geometry/plane.ts";
import { playTurn } from "../common.ts";
import { arrive, setX, setY } from "./berths.ts";
import type { Board } from "./board.ts";
import { checkScenario, findFault } from "./checks.ts";
import { deploy } from "./deploy.ts";
import { displayOf } from "./display.ts";
import { factsOf } from "./facts.ts";
import { isFleeing, movementOf } from "./movement.ts";
import { type Spec, specOf } from "./vocabulary.ts";
import { nearestEnemy, prepareWaters, watersOf } from "./waters.ts";

/** The blank game on one kind of map. */
export function defineMapGame(board: Board): RuleSet<Spec> {
  const vocabulary = defineVocabulary(specOf(board));
  const { battle } = vocabulary;
  const waters = watersOf(board, vocabulary);
  return defineRuleSet(vocabulary, {
    ...movementOf(waters),
    prepare: () => prepareWaters(waters),
    check: (complain) => checkScenario(waters, complain),
    startBattle: () => deploy(waters),
    playTurn: () => playTurn(vocabulary),
    playsUnopposed: true,
    onArrive: (ship) => arrive(waters, ship),
    isFleeing,
    isFixed: (ship) => ship.fixed,
    opponent: (ship) => nearestEnemy(waters, ship),
    invariant: () => findFault(waters),
    facts: factsOf(waters),
    display: displayOf(waters),

    chart: {
      unit: INCH,
      x: (ship) => board.east(ship.x),
      y: (ship) => board.south(ship.y),
      exit: (ship) => ship.leftBy,
      isIn: (ship, zone) => board.isIn(zone, ship.x, ship.y),
      draw: board.drawZone,
    },

    setters: {
      battle: {
        wind(wind) {
          battle.wind = wind;
          battle.hasWind = true;
        },
      },
      ship: {
        x: (ship, value) => setX(waters, ship, value),
        y: (ship, value) => setY(waters, ship, value),
        heading(ship, heading) {
          ship.course = heading;
        },
      },
    },
  });
}
