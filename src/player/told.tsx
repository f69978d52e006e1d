import type { JSX } from "preact";
import { printable } from "../report/text.ts";

const RTL = String.raw`\p{sc=Arabic}\p{sc=Hebrew}\p{sc=Syriac}\p{sc=Thaana}\p{sc=Nko}`;
const HAS_RTL = new RegExp(`[${RTL}]`, "u");
const RTL_WORDS = String.raw`[${RTL}](?:[${RTL}\p{M}\u0640\u200c ]*[${RTL}\p{M}])?`;

/** Splits text so that every odd piece is written from right to left: one of `names`, or else a run of such words. */
export function piecesOf(text: string, names: readonly string[]): string[] {
  if (!HAS_RTL.test(text)) return [text];
  const whole = names
    .filter((name) => HAS_RTL.test(name))
    .sort((a, b) => b.length - a.length)
    .map((name) => name.replace(/[\\^$.*+?()[\]{}|/]/g, "\\$&"));
  return text.split(new RegExp(`(${[...whole, RTL_WORDS].join("|")})`, "u"));
}

/** A sentence with users' names in it. Left bare, an Arabic name would pull the figures beside it out of order. */
export function Told({ text, names }: { text: string; names: readonly string[] }): JSX.Element {
  const pieces = piecesOf(printable(text), names.map(printable));
  return <>{pieces.map((piece, i) => (i % 2 === 0 ? piece : <bdi key={i}>{piece}</bdi>))}</>;
}

export function Name({ name }: { name: string }): JSX.Element {
  return <bdi>{printable(name)}</bdi>;
}
