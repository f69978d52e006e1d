// duel.yaml as a hobbyist would write it: objects, strings and Math.random. Run it with the number of battles.
const PARTS = ["hull", "guns", "speed", "maneuver", "crew"];
const RANGES = ["out", "cannon", "boarding"];
const STARTS = {
  Red: { hull: 2, guns: 1, speed: 1, maneuver: 1, crew: 1 },
  Blue: { hull: 2, guns: 1, speed: 0, maneuver: 0, crew: 1 },
};

const die = (sides) => Math.floor(Math.random() * sides);
const fudge = () => [1, 2, 3, 4].map(() => die(3) - 1).reduce((sum, face) => sum + face);
const opposed = (edge) => edge + fudge() - fudge();
const speed = (ship, sea) => ship.speed + (sea.gauge === ship.side ? 1 : 0) + ship.lead;
const mendable = (ship) =>
  ["guns", "hull", "speed", "maneuver"].find((part) => ship[part] <= STARTS[ship.side][part] - 2);

function choose(ship, enemy, sea, turn) {
  const canMove = !turn.moved && ship.speed > -4;
  const canFire = sea.range !== "out" && ship.guns > -4;
  const stronger = ship.crew > enemy.crew;
  const plans = {
    Red: [
      ["open", ship.fleeing && canMove && sea.range !== "out"],
      ["close", sea.range === "out" && ship.hull > -2 && canMove],
      ["repair", ship.guns <= -1 && ship.crew >= 0 && mendable(ship)],
      ["barrage", canFire && turn.canBarrage],
      ["maneuver", ship.bonus === 0 && ship.maneuver > enemy.maneuver],
    ],
    Blue: [
      ["board", stronger && sea.range === "boarding" && !turn.repelled],
      ["close", canMove && (sea.range === "out" || (stronger && sea.range === "cannon"))],
      ["repair", ship.hull <= -1 && ship.crew >= 1 && mendable(ship)],
      ["barrage", canFire && turn.canBarrage],
    ],
  };
  return plans[ship.side].find(([, holds]) => holds)?.[0] ?? (canFire ? "attack" : "wait");
}

function deckFight(lander, other) {
  for (let edge = 1; lander.crew > -4 && other.crew > -4; edge = 0) {
    const margin = opposed(lander.crew + edge - other.crew);
    if (margin !== 0) (margin > 0 ? other : lander).crew--;
  }
}

function act(action, ship, enemy, sea, turn, bonus) {
  if (action === "open" || action === "close") {
    if (enemy.speed > -4 && opposed(speed(ship, sea) + bonus - speed(enemy, sea)) <= 0) return;
    turn.moved = true;
    sea.range = RANGES[RANGES.indexOf(sea.range) + (action === "close" ? 1 : -1)];
    if (sea.range !== "out") [sea.clear, ship.lead, enemy.lead] = [false, 0, 0];
  } else if (action === "repair") {
    if (ship.crew + bonus + fudge() >= 2) ship[mendable(ship)]++;
  } else if (action === "maneuver") {
    const margin = opposed(ship.maneuver + bonus - enemy.maneuver + Math.sign(speed(ship, sea) - speed(enemy, sea)));
    if (margin !== 0) (margin > 0 ? ship : enemy).bonus = Math.abs(margin);
  } else if (action === "board") {
    const margin = opposed(ship.crew + bonus - enemy.crew);
    if (margin === 0) turn.repelled = true;
    else deckFight(...(margin > 0 ? [ship, enemy] : [enemy, ship]));
  } else if (action !== "wait") {
    const margin =
      ship.guns + bonus + (action === "barrage" ? turn.left : 0) + (ship.shots++ === 0 ? 1 : 0) + fudge() - enemy.hull;
    if (action === "barrage") turn.left = 0;
    if (margin < 0) return;
    const part = PARTS[die(6)] ?? (ship.side === "Red" ? "hull" : "crew");
    enemy[part] = Math.max(-4, enemy[part] - 1 - margin);
  }
}

function fight() {
  const ships = Object.entries(STARTS).map(([side, start]) => ({ ...start, side, bonus: 0, lead: 0, shots: 0 }));
  const sea = { range: "out" };
  for (let round = 1; round <= 60; round++) {
    sea.clear = sea.range === "out";
    if (round % 2 === 1) sea.gauge = ["Blue", null, "Red"][Math.sign(fudge()) + 1];
    let order = 0;
    while (order === 0) order = opposed(0);
    for (const ship of order > 0 ? ships : ships.toReversed()) {
      const enemy = ships.find((other) => other !== ship);
      ship.fleeing = ship.side === "Red" && ship.hull <= -2;
      if (!ship.fleeing) ship.lead = 0;
      const roll = 1 + fudge();
      const actions = roll >= 4 ? 3 : roll >= 2 ? 2 : roll >= 0 ? 1 : 0;
      for (const turn = { left: actions }; turn.left > 0; turn.left--) {
        turn.canBarrage = turn.left === actions && actions > 1;
        const [action, { bonus }] = [choose(ship, enemy, sea, turn), ship];
        ship.bonus = 0;
        act(action, ship, enemy, sea, turn, bonus);
        const afloat = ships.filter(({ hull, crew }) => hull > -4 && crew > -4);
        if (afloat.length === 1) return `win.${afloat[0].side}`;
      }
    }
    if (ships[0].fleeing && sea.clear && ++ships[0].lead === 3) break;
  }
  return "draw";
}

const battles = Number(process.argv[2]);
const metrics = { "win.Red": 0, "win.Blue": 0, draw: 0 };
const started = performance.now();
for (let i = 0; i < battles; i++) metrics[fight()] += 1 / battles;
console.log(JSON.stringify({ battlesPerSecond: (1000 * battles) / (performance.now() - started), metrics }));
