import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import type { Piece } from "../../library/messages";
import { prefer, turn } from "../../state/actions";
import { dispatch, state } from "../../state/store";
import { say } from "../../words";
import { animateTurn, Cube, paintOn, Tile } from "../parts/cubes";
import { describe, SideNames, Sides } from "../parts/Sides";
import { moveOfKey, swipeOf } from "./moves";

/** A finger on the cube turns it any way. On the rest of the row it spins the cube sideways, or scrolls. */
function Row({ piece, isSelected, isHinted }: { piece: Piece; isSelected: boolean; isHinted: boolean }): JSX.Element {
  const { cube } = piece;
  const { lastTurn } = state.value;
  const row = useRef<HTMLButtonElement>(null);
  const body = useRef<HTMLSpanElement>(null);
  const drag = useRef<{ x: number; y: number } | null>(null);
  const dragged = useRef(0);

  useLayoutEffect(() => {
    if (lastTurn?.cube === cube) animateTurn(body.current, lastTurn.move, dragged.current);
    dragged.current = 0;
  }, [lastTurn]);
  useEffect(() => {
    if (!isSelected || drag.current) return;
    row.current?.scrollIntoView({ block: "nearest" });
    if (document.activeElement?.matches(".level")) row.current?.focus();
  }, [isSelected, isHinted]);

  const swipeTo = ({ clientX, clientY }: PointerEvent) => drag.current && swipeOf(clientX - drag.current.x, clientY - drag.current.y);
  const follow = (transform = ""): void => body.current?.style.setProperty("transform", transform);
  const letGo = (): void => {
    drag.current = null;
    follow();
  };
  const grab = (event: PointerEvent): void => {
    // A second finger is a pinch, which is the browser's to zoom with.
    if (event.button !== 0 || !event.isPrimary) return;
    drag.current = { x: event.clientX, y: event.clientY };
    row.current?.setPointerCapture(event.pointerId);
  };
  const release = (event: PointerEvent): void => {
    const swipe = swipeTo(event);
    letGo();
    dragged.current = swipe?.move ? swipe.share : 0;
    if (swipe?.move) dispatch(turn(cube, swipe.move));
  };
  const select = (): void => dispatch(prefer({ selected: cube }));

  return (
    <button
      ref={row}
      id={`cube-${cube}`}
      class={isHinted ? "level hinted" : "level"}
      aria-pressed={isSelected}
      onClick={select}
      // Focus alone does not choose a cube, since Tab passes over them all on its way to the buttons.
      onKeyDown={(event) => moveOfKey(event) && select()}
      onPointerDown={grab}
      onPointerMove={(event) => follow(swipeTo(event)?.transform)}
      onPointerUp={release}
      onPointerCancel={letGo}
    >
      <span class="unseen">{describe(piece)}</span>
      <span class="number" aria-hidden="true">
        {cube + 1}
      </span>
      <span class="handle">
        <span class="pose">
          <Cube faces={piece.faces} marked={piece.marked} body={body} />
        </span>
      </span>
      <Sides piece={piece} />
      <span class="ends" aria-hidden="true">
        <Tile paint={paintOn(piece.faces, "top")} />
        <Tile paint={paintOn(piece.faces, "bottom")} />
      </span>
    </button>
  );
}

export function Board({ pieces, hinted }: { pieces: Piece[]; hinted?: number }): JSX.Element {
  const selected = Math.min(state.value.selected, pieces.length - 1);
  return (
    <div id="board" style={{ "--cubes": pieces.length }}>
      <div class="levels">
        <div class="level heading" aria-hidden="true">
          <span />
          <span />
          <SideNames />
          <span class="names">{say("hiddenFaces")}</span>
        </div>
        {pieces.toReversed().map((piece) => (
          <Row key={piece.cube} piece={piece} isSelected={piece.cube === selected} isHinted={piece.cube === hinted} />
        ))}
      </div>
    </div>
  );
}
