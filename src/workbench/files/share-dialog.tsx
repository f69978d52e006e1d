import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { pageHolding } from "../../library/work.ts";
import type { Desk } from "../desk.ts";
import { Dialog } from "../dialog.tsx";
import { useCall } from "../engine/use-call.ts";
import { Problems, problemsIn } from "../shell/problems.tsx";
import { download, stemOf } from "./download.ts";

/** Mail and chat programs cut off links that are much longer. */
const LONGEST_SAFE_LINK = 8000;

interface ShareDialogProps {
  desk: Desk;
  /** The workbench's own HTML. */
  page: string;
  onClose(): void;
}

function Link({ fragment }: { fragment: string }): JSX.Element {
  const [said, say] = useState("");
  const link = location.href.replace(/#.*/s, "") + fragment;
  const copy = async (): Promise<void> => {
    try {
      await navigator.clipboard.writeText(link);
      say("Copied.");
    } catch {
      say("This browser would not copy it. Select the link, and copy it yourself.");
    }
  };
  return (
    <>
      <p>The whole scenario is in the link itself. Nothing is sent to any server.</p>
      <div class="row">
        <input
          class="grow"
          readOnly
          aria-label="Link"
          value={link}
          onFocus={({ currentTarget }) => currentTarget.select()}
        />
        <button type="button" onClick={copy}>
          Copy the link
        </button>
        <span role="status">{said}</span>
      </div>
      {location.protocol === "file:" && (
        <p class="note">
          This workbench is a file on your computer, so on another the link can't be clicked. Paste it onto any
          workbench instead.
        </p>
      )}
      {link.length > LONGEST_SAFE_LINK && (
        <p class="warning">This link is long, and may be cut short on its way. Send the page instead.</p>
      )}
    </>
  );
}

export function ShareDialog({ desk, page, onClose }: ShareDialogProps): JSX.Element {
  const { value, error } = useCall(desk.engine, "shared", desk.work, []);
  const savePage = (): void =>
    value && download(`${stemOf(value.work.main)}-workbench.html`, pageHolding(page, value.work));
  return (
    <Dialog title="Pass it on" onClose={onClose}>
      <h3>As a page</h3>
      <p>One file, which opens in any browser with this scenario in it. It needs no network.</p>
      <button type="button" class="primary" onClick={savePage}>
        Save a copy of the page
      </button>
      <h3>As a link</h3>
      {value && <Link fragment={value.fragment} />}
      {error && <Problems problems={problemsIn(error)} />}
      <p class="row closing">
        <button type="button" onClick={onClose}>
          Close
        </button>
      </p>
    </Dialog>
  );
}
