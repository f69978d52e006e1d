import { needing } from "../common/telling.ts";
import { type Hero, type Ship, vocabulary } from "./vocabulary.ts";
import { Post } from "./words.ts";

const { battle, rules } = vocabulary;
const { survivalRoll } = vocabulary.rolls;
const { assist } = vocabulary.decisions;

/** F16: each hero takes a post until the ship's next turn. */
export function postHeroes(ship: Ship): void {
  // All step down first, so that a policy which counts the heroes at a post sees only this turn's.
  for (const hero of ship.heroes) hero.post = Post.none;
  for (const hero of ship.heroes) {
    if (!hero.out) hero.post = assist.decide(ship, hero);
  }
}

/** F16: a hero makes each roll of the post's attribute once more, and the best counts. */
export function heroesAt(post: number): { from: "heroes"; helps(hero: Hero): boolean; bonus(hero: Hero): number } {
  return { from: "heroes", helps: (hero) => hero.post === post, bonus: (hero) => hero.bonus };
}

/** F16: an attack on an attribute makes each hero there roll to stay in the fight. */
export function endangerHeroes(ship: Ship, attribute: number): void {
  for (const hero of ship.heroes) {
    if (hero.post !== attribute) continue;
    const roll = survivalRoll.roll(ship, hero.survival, hero);
    if (roll >= rules.survivalTarget) continue;
    hero.out = true;
    hero.post = Post.none;
    battle.log?.say(`${hero.name} of ${ship.name} is out of the fight ${needing(roll, rules.survivalTarget)}.`, ship);
  }
}
