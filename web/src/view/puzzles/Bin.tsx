// The deleted puzzles.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { nameOf, restore } from "../../keeping/keeper";
import { emptyBin, shelf } from "../../keeping/shelf";
import { notify } from "../../state/actions";
import { dispatch } from "../../state/store";
import { dateAndTime, figure, say } from "../../words";

export function Bin(): JSX.Element | null {
  const [isAsking, ask] = useState(false);
  const deleted = shelf.value.filter(({ isInBin }) => isInBin);
  if (deleted.length === 0) return null;
  // A notice may be offering to restore them.
  const change = (act: () => void): void => {
    act();
    ask(false);
    dispatch(notify(null));
  };
  return (
    <details id="bin" class="card">
      <summary>{say("bin", figure(deleted.length))}</summary>
      <ul class="stack">
        {deleted.map((saved) => (
          <li key={saved.id} class="lead">
            <span>
              {nameOf(saved)} <span class="quiet">{dateAndTime(saved.moved || saved.versions[0].changed)}</span>
            </span>
            <button class="restore" onClick={() => change(() => restore(saved.id))}>
              {say("restore")}
            </button>
          </li>
        ))}
      </ul>
      <button id="empty-bin" onClick={() => ask(!isAsking)}>
        {say(isAsking ? "keepBin" : "emptyBin")}
      </button>
      {isAsking && (
        <p class="remark warning lead" role="alert">
          {say("emptyBinMeans")}
          <button id="really-empty" onClick={() => change(emptyBin)}>
            {say("reallyEmpty")}
          </button>
        </p>
      )}
    </details>
  );
}
