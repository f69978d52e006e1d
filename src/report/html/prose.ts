// Users' text as HTML that reads in the right order and breaks in the right places.
import { escaped } from "../markup.ts";
import { RIGHT_TO_LEFT_RUN } from "../text.ts";

/** For an element's content. An Arabic or Hebrew name is set apart, so that the figures round it keep their order. */
export function textHtml(text: string): string {
  return escaped(text).replace(RIGHT_TO_LEFT_RUN, "<bdi>$&</bdi>");
}

/** The end of a line parts neither a figure from its ±, nor a flag from its dashes. */
export function proseHtml(text: string): string {
  return textHtml(text).replace(/[^\s<>]+ \(?±[\d.]*\d\)?|(?<= )--[a-z-]+/g, '<span class="whole">$&</span>');
}

export function codeHtml(text: string): string {
  return `<pre><code>${text.trimEnd().split("\n").map(textHtml).join("\n")}</code></pre>`;
}

/** A line may not end inside a flag's dashes, and one click selects it all. */
export function commandHtml(command: string): string {
  const flagsWhole = textHtml(command).replace(/(?<= )--[\w-]+/g, '<span class="whole">$&</span>');
  return `<pre class="command"><code>${flagsWhole}</code></pre>`;
}
