import { defineRuleSet, type RuleSet } from "../../ruleset.ts";
import { nearestEnemy } from "../geometry/ships.ts";
import { stationRules } from "../helm/decisions.ts";
import { everyOrder } from "../helm/words.ts";
import { prepareArcs } from "./arcs.ts";
import { arrive, setX, setY } from "./berths.ts";
import { castOff } from "./boarding.ts";
import { builtIns } from "./built-ins.ts";
import { checkScenario, findFault } from "./checks.ts";
import { setterOf } from "./damage.ts";
import { deploy } from "./deploy.ts";
import { display } from "./display.ts";
import { facts } from "./facts.ts";
import { canBringToBear } from "./gunnery.ts";
import { prepareRanges } from "./range.ts";
import { canMendRigging, repair } from "./repair.ts";
import { isFleeing, sail } from "./sail.ts";
import { chart, prepareSea } from "./sea.ts";
import { prepareProspects } from "./tactics/prospects.ts";
import { playTurn } from "./turn.ts";
import { type Spec, vocabulary } from "./vocabulary.ts";
import { prepareSpeeds } from "./wind.ts";
import { Order, Repair, Station, Track } from "./words.ts";

const lineOfBattle: RuleSet<Spec> = defineRuleSet(vocabulary, {
  builtIns,
  prepare() {
    prepareSea();
    prepareSpeeds();
    prepareRanges();
    prepareArcs();
    prepareProspects();
  },
  check: checkScenario,
  startBattle: deploy,
  playTurn,
  onFate: castOff,
  playsUnopposed: true,
  onArrive: arrive,
  isFleeing,
  isFixed: (ship) => ship.fixed,
  chart,
  opponent: nearestEnemy,
  invariant: findFault,
  facts,
  display,

  decisions: {
    target: { legal: (ship, enemy, firing) => !firing || canBringToBear(ship, enemy) },
    helm: { perform: { ...everyOrder(sail), outfight: (ship, target) => sail(ship, target, Order.outfight) } },
    station: stationRules,
    mend: {
      legal: { fire: (ship) => ship.fires > 0, wheel: (ship) => ship.wheelShot, rigging: canMendRigging },
      perform: {
        fire: (ship) => repair(ship, Repair.fire),
        wheel: (ship) => repair(ship, Repair.wheel),
        rigging: (ship) => repair(ship, Repair.rigging),
        none: () => {},
      },
    },
  },

  setters: {
    ship: {
      broadside: setterOf(Track.broadside),
      rigging: setterOf(Track.rigging),
      hull: setterOf(Track.hull),
      crew: setterOf(Track.crew),
      x: setX,
      y: setY,
      heading(ship, heading) {
        ship.course = heading;
      },
    },
  },

  metrics: {
    side: {
      broadsides: { kind: "quantity", about: "The shots that the side fired.", read: (side) => side.broadsides },
      rakes: { kind: "quantity", about: "Its shots that raked.", read: (side) => side.rakes },
      criticals: { kind: "quantity", about: "The critical hits that it scored.", read: (side) => side.criticals },
      tacks: { kind: "quantity", about: "The tacks that it declared.", read: (side) => side.tacks },
      missedStays: { kind: "quantity", about: "Its tacks that failed.", read: (side) => side.missedStays },
      station: {
        kind: "category",
        of: Station,
        winRates: true,
        about: "Where the side started, if either had the weather gauge.",
        read: (side) => (side.hadGauge ? Station.windward : side.enemy.hadGauge ? Station.leeward : undefined),
      },
    },
  },
});

export default lineOfBattle;
