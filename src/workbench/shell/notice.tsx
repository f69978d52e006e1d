import type { JSX } from "preact";
import { useEffect } from "preact/hooks";

const MILLISECONDS_SHOWN = 12_000;

/** A line of news at the foot of the page. Its holder is always there, or a screen reader would not hear it. */
export function Notice({ notice, onClose }: { notice: { message: string } | undefined; onClose(): void }): JSX.Element {
  useEffect(() => {
    const timer = setTimeout(onClose, MILLISECONDS_SHOWN);
    return () => clearTimeout(timer);
  }, [notice]);
  return (
    <div class="notice" role="status">
      {notice && <p>{notice.message}</p>}
    </div>
  );
}
