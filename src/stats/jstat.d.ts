// jStat ships no types. This declares the one function that is used.
declare module "jstat" {
  const jStat: { studentt: { inv(probability: number, freedom: number): number } };
  export default jStat;
}
