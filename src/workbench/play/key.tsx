import type { JSX } from "preact";

/** Shows a button's key. A screen reader learns of it from the button's `aria-keyshortcuts`. */
export function Key({ name }: { name: string | undefined }): JSX.Element {
  return (
    <span class="play-key" aria-hidden="true">
      {name}
    </span>
  );
}
