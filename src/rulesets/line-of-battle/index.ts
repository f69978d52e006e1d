export default { id: "line-of-battle" };
