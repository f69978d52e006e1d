export default { id: "ship-turn" };
