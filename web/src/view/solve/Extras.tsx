// The answer in other forms, each behind a heading.

import type { JSX } from "preact";
import { saveFile, savePng, svgAddress } from "../../files";
import type { Solved } from "../../library/messages";
import { openDialog } from "../../state/address";
import { searches } from "../../state/searches";
import { puzzle } from "../../state/store";
import { say } from "../../words";
import { Activity } from "../parts/Activity";
import { Written } from "../parts/Written";

function Method(): JSX.Element {
  const { explanation } = searches.value;
  const worked = explanation.result;
  return (
    <details id="method" onToggle={({ currentTarget }) => currentTarget.open && searches.value.explain()}>
      <summary>{say("method")}</summary>
      <Activity run={explanation.run.value} label={say("working")} />
      {worked && <Written text={worked.text} />}
      {worked && (
        <div class="pages" tabIndex={0}>
          {worked.pages.map((page, index) => (
            <img key={index} class="sheet" src={svgAddress(page)} alt={say("methodPage", index + 1)} />
          ))}
        </div>
      )}
    </details>
  );
}

export function Extras({ solved }: { solved: Solved }): JSX.Element {
  const { job } = puzzle.value;
  const picture = searches.value.obstacle.result?.picture ?? solved.picture;
  return (
    <section class="card extras">
      {job === "tower" && <Method />}
      <details id="picture">
        <summary>{say("picture")}</summary>
        <div class="row">
          <button id="save-svg" onClick={() => saveFile("cubewright.svg", new Blob([picture], { type: "image/svg+xml" }))}>
            {say("download", "SVG")}
          </button>
          <button id="save-png" onClick={() => void savePng(picture)}>
            {say("download", "PNG")}
          </button>
        </div>
        <img class="sheet" loading="lazy" src={svgAddress(picture)} alt={solved.headline} />
      </details>
      {solved.text && (
        <details id="written">
          <summary>{say("written")}</summary>
          <Written text={solved.text} />
        </details>
      )}
      <button onClick={() => openDialog("share")}>{say(job === "tower" ? "printOrShare" : "share")}</button>
    </section>
  );
}
