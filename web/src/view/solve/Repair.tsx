// The least paint that gives a tower, and colours for faces that are not known.

import type { JSX } from "preact";
import { visit } from "../../keeping/keeper";
import { FACES } from "../../library/calls";
import type { Piece } from "../../library/messages";
import { go } from "../../state/actions";
import { BLANK } from "../../state/model";
import { searches } from "../../state/searches";
import { dispatch, puzzle, reading } from "../../state/store";
import { listed, say } from "../../words";
import { Activity } from "../parts/Activity";
import { Net } from "../parts/cubes";
import { Written } from "../parts/Written";

function Change({ cube, faces, marked }: Piece): JSX.Element {
  const changes = FACES.flatMap((face, index) => (marked.includes(index) ? say("faceTo", say(face), faces[index]?.label ?? "") : []));
  return (
    <div class="unfolded">
      <h3>{say("paintCube", cube + 1, listed(changes))}</h3>
      <Net faces={faces} marked={marked} />
    </div>
  );
}

export function Repair(): JSX.Element {
  const run = searches.value.repair.run.value;
  const [found, bounds] = [run?.result, run?.progress];
  const { hasUnknown } = reading.value;
  const use = (text: string): void => dispatch(visit({ ...BLANK, text, palette: puzzle.value.palette }, "mended"), go("solve", "tower"));
  return (
    <section id="repair" class="card">
      <h2 aria-live="polite">{found && !hasUnknown ? found.headline : say("mending")}</h2>
      {!found && bounds && !Number.isNaN(bounds.lower) && <p>{say("repaintBounds", bounds.lower, bounds.upper)}</p>}
      <Activity run={run} label={say("mending")} />
      {found && (
        <>
          <div class="nets small">{found.cubes.map((piece) => piece.marked.length > 0 && <Change key={piece.cube} {...piece} />)}</div>
          <button id="use-mended" class="primary" onClick={() => use(found.mended)}>
            {say("useMended")}
          </button>
          <details>
            <summary>{say(hasUnknown ? "mendedTower" : "written")}</summary>
            <Written text={found.text} />
          </details>
        </>
      )}
    </section>
  );
}
