// A cube in 3D, drawn with CSS transforms so that its labels are real text, and a cube unfolded.

import type { CSSProperties, JSX, Ref } from "preact";
import { type Face, FACES } from "../../library/calls";
import { geometry } from "../../library/editor";
import type { Paint } from "../../library/messages";
import { say } from "../../words";

const MILLISECONDS_A_TURN = 260;

/** `--letters` sets the size of the type. Short words share one size, and a Korean letter is as wide as two. */
export function paintStyle({ fill, ink, label }: Paint): CSSProperties {
  const letters = label.replace(/[가-힣]/g, "mm").length;
  return { backgroundColor: fill, color: ink, "--letters": letters <= 2 ? 4 : Math.min(10, Math.max(/^[가-힣]+$/.test(label) ? 4 : 6, letters)) };
}

export function paintOn(faces: Paint[], face: Face): Paint {
  return faces[FACES.indexOf(face)] as Paint;
}

export function Tile({ paint, isMarked = false, style }: { paint: Paint; isMarked?: boolean; style?: CSSProperties }): JSX.Element {
  return (
    <span class={isMarked ? "tile marked" : "tile"} style={{ ...paintStyle(paint), ...style }}>
      <span>{paint.label}</span>
    </span>
  );
}

/** Its edge is the CSS variable `--edge`. */
export function Cube({ faces, marked = [], body }: { faces: Paint[]; marked?: number[]; body?: Ref<HTMLSpanElement> }): JSX.Element {
  return (
    <span class="cube" ref={body} aria-hidden="true">
      {faces.map((paint, face) => (
        <Tile key={face} paint={paint} isMarked={marked.includes(face)} style={{ transform: `${geometry.faces[face]} translateZ(calc(var(--edge) / 2))` }} />
      ))}
    </span>
  );
}

/** Shows a cube arriving at how it now stands by `turn`, of which a finger has already made `share`. */
export function animateTurn(cube: HTMLElement | null, turn: string, share = 0): void {
  const before = geometry.undo[turn];
  if (!cube || !before || matchMedia("(prefers-reduced-motion: reduce)").matches) return;
  cube.animate({ transform: [before, "none"] }, { duration: MILLISECONDS_A_TURN, delay: -share * MILLISECONDS_A_TURN, easing: "ease-in-out" });
}

interface NetProps {
  faces: Paint[];
  marked?: number[];
  /** Makes the faces buttons, which the element `id` describes. */
  painting?: { id: string; isOff: boolean; onPress: (face: number) => void };
}

export function Net({ faces, marked = [], painting }: NetProps): JSX.Element {
  return (
    <div class="net">
      {FACES.map((face, index) => {
        const paint = paintOn(faces, face);
        const style = { ...paintStyle(paint), gridArea: face };
        const words = (
          <>
            <small>{say(face)} </small>
            <span>{paint.label}</span>
          </>
        );
        return painting ? (
          <button
            key={face}
            id={`${painting.id}-${face}`}
            class="tile"
            style={style}
            aria-describedby={painting.id}
            disabled={painting.isOff}
            onClick={() => painting.onPress(index)}
          >
            {words}
          </button>
        ) : (
          <span key={face} class={marked.includes(index) ? "tile marked" : "tile"} style={style}>
            {words}
          </span>
        );
      })}
    </div>
  );
}
