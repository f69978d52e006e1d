/** 64 bits that tell one piece of plain data from another by accident, though not against a forger. */
export function fingerprint(data: unknown): string {
  const text = JSON.stringify(data);
  let [a, b] = [0x811c9dc5, 0x9e3779b9];
  for (let i = 0; i < text.length; i++) {
    a = Math.imul(a ^ text.charCodeAt(i), 0x01000193);
    b = Math.imul((b ^ (b >>> 15)) + a, 0x2c1b3c6d);
  }
  return [a, b].map((word) => (word >>> 0).toString(16).padStart(8, "0")).join("");
}
