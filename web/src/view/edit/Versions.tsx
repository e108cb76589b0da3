// The open puzzle's earlier versions.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { openCopy, savedAs } from "../../keeping/keeper";
import type { Stored } from "../../keeping/shelf";
import { isSameVersion, landmarks } from "../../keeping/versions";
import { restoreVersion } from "../../state/actions";
import { closeDialog } from "../../state/address";
import type { Action } from "../../state/model";
import { dispatch, entry } from "../../state/store";
import { dateAndTime, figure, say } from "../../words";
import { Modal } from "../parts/Modal";
import { Preview } from "../puzzles/Preview";

const SHOWN_AT_FIRST = 20;
const MOST_CHARACTERS = 600;

function Card({ version }: { version: Stored }): JSX.Element {
  const { puzzle, changed, isWhole } = version;
  const take = (action: Action): void => {
    dispatch(action);
    closeDialog();
  };
  return (
    <li class="card version">
      <p class="quiet">{isWhole ? dateAndTime(changed) : say("halfTyped", dateAndTime(changed))}</p>
      {isWhole && <Preview puzzle={puzzle} />}
      <pre tabIndex={0}>{puzzle.text.length > MOST_CHARACTERS ? `${puzzle.text.slice(0, MOST_CHARACTERS)}…` : puzzle.text}</pre>
      <div class="row">
        <button class="restore" onClick={() => take(restoreVersion(version))}>
          {say("restore")}
        </button>
        <button class="copy" onClick={() => take(openCopy(version))}>
          {say("openCopy")}
        </button>
      </div>
    </li>
  );
}

export function Versions(): JSX.Element {
  const [showsAll, showAll] = useState(false);
  const [most, show] = useState(SHOWN_AT_FIRST);
  const versions = savedAs(entry.value.id)?.versions ?? [];
  const isEarlier = (version: Stored): boolean => !isSameVersion(version, entry.value);
  const all = versions.filter(isEarlier);
  const listed = showsAll ? all : landmarks(versions).filter(isEarlier);
  return (
    <Modal title={say("versions")}>
      <p class="quiet">{say(all.length === 0 ? "noVersions" : "versionsMean")}</p>
      <ul id="versions" class="stack">
        {listed.slice(0, most).map((version) => (
          <Card key={version.key} version={version} />
        ))}
      </ul>
      {most < listed.length && (
        <button id="more-versions" onClick={() => show(4 * most)}>
          {say("showMore")}
        </button>
      )}
      {listed.length < all.length && (
        <button id="all-versions" onClick={() => showAll(true)}>
          {say("allVersions", figure(all.length))}
        </button>
      )}
    </Modal>
  );
}
