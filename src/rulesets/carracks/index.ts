export default { id: "carracks" };
