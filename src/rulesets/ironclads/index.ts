export default { id: "ironclads" };
