import { defineRuleSet, Fate, integer, type RuleSet, wordFor, yesNo } from "../../ruleset.ts";
import { firstFault } from "../common/faults.ts";
import { attack, barrage, canAttack, canBarrage } from "./attack.ts";
import { board, canBoard, cutGrapples } from "./boarding.ts";
import { builtIns } from "./built-ins.ts";
import { noteDeparture } from "./escape.ts";
import { speedOf } from "./gauge.ts";
import { heroesAt } from "./heroes.ts";
import { correctFateOfWreck, levelOf, setterOf } from "./levels.ts";
import { canManeuver, maneuver } from "./maneuver.ts";
import { canClose, canOpen, move } from "./move.ts";
import { levelName } from "./narration.ts";
import { takePlunder } from "./plunder.ts";
import { arrive, deploy, loseContact, nearestEnemy, rangeBetween, setRange } from "./range.ts";
import { canMend, canRepair, mostDamaged, repair } from "./repair.ts";
import { playRound } from "./round.ts";
import { type Ship, type Spec, vocabulary } from "./vocabulary.ts";
import { Attribute, Mendable, Post, Range, WRECKED } from "./words.ts";

const { battle } = vocabulary;
const crewHeroes = heroesAt(Post.crew);

function faultOf(ship: Ship): string | undefined {
  if (Math.min(ship.hull, ship.guns, ship.speed, ship.maneuverability, ship.crew) < WRECKED)
    return "has a level below −4";
  if (ship.fighting && Math.min(ship.hull, ship.crew) === WRECKED) return "fights on with no hull or no crew";
  if (ship.grappled !== null && (ship.grappled.grappled !== ship || !ship.fighting))
    return "is in a one-sided deck fight";
  return undefined;
}

const fudge: RuleSet<Spec> = defineRuleSet(vocabulary, {
  builtIns,
  startBattle: deploy,
  playTurn: playRound,
  endBattle: takePlunder,
  onFate(ship) {
    correctFateOfWreck(ship);
    cutGrapples(ship);
    noteDeparture(ship);
  },
  onWait: loseContact,
  onArrive: arrive,
  playsUnopposed: true,
  opponent: nearestEnemy,
  isFleeing: (ship) => ship.fleeing,
  invariant: () => firstFault(battle.ships, faultOf),

  decisions: {
    action: {
      legal: {
        close: canClose,
        open: canOpen,
        maneuver: canManeuver,
        attack: canAttack,
        barrage: canBarrage,
        board: canBoard,
        repair: canRepair,
        strike: (_ship, target) => target.fighting,
      },
      perform: {
        close: (ship, target) => move(ship, target, true),
        open: (ship, target) => move(ship, target, false),
        maneuver,
        attack: (ship, target) => attack(ship, target, 0),
        barrage,
        board,
        repair,
        strike: (ship) => battle.setFate(ship, Fate.struck),
        wait: () => {},
      },
    },
    mend: {
      legal: {
        hull: (ship) => canMend(ship, Mendable.hull),
        guns: (ship) => canMend(ship, Mendable.guns),
        speed: (ship) => canMend(ship, Mendable.speed),
        maneuverability: (ship) => canMend(ship, Mendable.maneuverability),
      },
      fallback: mostDamaged,
    },
  },

  helpers: {
    gunsRoll: heroesAt(Post.guns),
    speedRoll: heroesAt(Post.speed),
    maneuverRoll: heroesAt(Post.maneuverability),
    boardRoll: crewHeroes,
    meleeRoll: crewHeroes,
    repairRoll: crewHeroes,
  },

  facts: {
    ship: {
      hasGauge: {
        type: yesNo(),
        about: "Whether its side holds the weather gauge.",
        read: (ship) => ship.side.hasGauge,
      },
      hadTurn: {
        type: yesNo(),
        about: "Whether its turn in this round has come.",
        read: (ship) => battle.turn > 0 && ship.latestTurn === battle.turn,
      },
      effectiveSpeed: { type: integer(), about: "Its Speed, with the weather gauge and its lead.", read: speedOf },
    },
  },

  setters: {
    ship: {
      hull: setterOf(Attribute.hull),
      guns: setterOf(Attribute.guns),
      speed: setterOf(Attribute.speed),
      maneuverability: setterOf(Attribute.maneuverability),
      crew: setterOf(Attribute.crew),
    },
    pair: { range: setRange },
    side: {
      hasGauge(side, holds) {
        side.hasGauge = holds === 1;
        if (side.hasGauge) side.enemy.hasGauge = false;
      },
    },
  },

  metrics: {
    side: { plunder: { kind: "quantity", about: "The cargo that the side took.", read: (side) => side.plunder } },
    heroes: {
      heroOut: { kind: "rate", about: "Whether the hero was put out of the fight.", read: (hero) => hero.out },
    },
  },

  display: {
    card: (ship) => ({
      hull: levelName(ship.hull),
      guns: levelName(ship.guns),
      speed: levelName(ship.speed),
      maneuverability: levelName(ship.maneuverability),
      crew: levelName(ship.crew),
      "nearest enemy": wordFor(Range, rangeBetween(ship, nearestEnemy(ship))),
      bonus: ship.bonus,
      lead: ship.lead,
    }),
    left: (ship, track) => `now ${levelName(levelOf(ship, track))}`,
  },
});

export default fudge;
