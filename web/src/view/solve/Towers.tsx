import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Piece } from "../../library/messages";
import { searches } from "../../state/searches";
import { figure, say } from "../../words";
import { Activity } from "../parts/Activity";
import { IconButton } from "../parts/Icon";
import { describe, SideNames, Sides } from "../parts/Sides";
import { Build } from "./Build";

/** Steps through a tower for each solution. They are fetched a few at a time. */
export function Towers({ first }: { first: Piece[] }): JSX.Element {
  const { counts, moreTowers, otherTowers } = searches.value;
  const [wanted, want] = useState(0);
  const { towers, hasMore } = otherTowers.value;
  const index = Math.min(wanted, towers.length);
  const pieces = towers[index - 1] ?? first;
  const total = counts.graph.result;
  const isLast = index === towers.length && (!hasMore || total === String(index + 1));
  const next = (): void => {
    want(index + 1);
    if (index === towers.length && !moreTowers.isRunning) void searches.value.findMoreTowers();
  };
  return (
    <Build pieces={pieces} isPartial={false} target={null}>
      <div class="pager">
        <IconButton id="previous-tower" icon="left" label={say("previousTower")} disabled={index === 0} onClick={() => want(index - 1)} />
        <h2 id="tower-number" aria-live="polite">
          {total ? say("towerOf", index + 1, figure(total)) : say("towerNumber", index + 1)}
        </h2>
        <IconButton id="next-tower" icon="right" label={say("nextTower")} disabled={isLast} onClick={next} />
      </div>
      <div id="tower-sides" tabIndex={0}>
        <div class="storey">
          <span />
          <SideNames />
        </div>
        {pieces.toReversed().map((piece) => (
          <div key={piece.cube} class="storey" role="img" aria-label={describe(piece)}>
            <span>{piece.cube + 1}</span>
            <Sides piece={piece} />
          </div>
        ))}
      </div>
      <Activity run={moreTowers.run.value} label={say("nextTower")} />
    </Build>
  );
}
