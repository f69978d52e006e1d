function mirrorOf(name, classes) {
  const fleet = (letter) => ({
    policy: "expert",
    ships: Object.fromEntries(classes.map((one, i) => [`${letter}${i + 1}`, { class: one }])),
  });
  return { include: name, sides: { North: fleet("A"), South: fleet("B") } };
}

/** The games that are bundled as files, each with the form of the blank game that it is written for. */
export const GAMES = [
  { name: "salvo", key: "blank", classes: ["heavy-cruiser", "destroyer"] },
  { name: "hex-sail", key: "blank/hex", classes: ["two-decker", "frigate"] },
  { name: "dreadnoughts", key: "blank/open", classes: ["battleship", "armoured-cruiser"] },
].map(({ name, key, classes }) => ({ name, key, mirror: mirrorOf(name, classes) }));
