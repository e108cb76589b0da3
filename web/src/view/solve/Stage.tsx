// Cubes in their places, to be turned and zoomed as a whole.

import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Job, Piece } from "../../library/messages";
import { language } from "../../state/store";
import { say } from "../../words";
import { animateTurn, Cube } from "../parts/cubes";
import { IconButton } from "../parts/Icon";

/** A cube's edge in the scene's own pixels, before it is scaled to fit. */
const EDGE = 100;
const DEGREES_PER_KEY = 15;
const DEGREES_PER_PIXEL = 0.5;
const ZOOM_STEP = 1.4;
const MOST_ZOOM = 40;
/** Among more cells than this, only the current one is named. */
const MOST_NAMED = 12;
/** A taller tower starts zoomed in on its first cubes. */
const MOST_IN_VIEW = 8;
/** From one cube's centre to the next, in edges. */
const SPACING = { tower: 1.1, arrange: 1.1, repaint: 1.9, block: 1.02 };

const KEYS: Record<string, [yaw: number, pitch: number, zoom: number]> = {
  ArrowLeft: [-DEGREES_PER_KEY, 0, 1],
  ArrowRight: [DEGREES_PER_KEY, 0, 1],
  ArrowUp: [0, DEGREES_PER_KEY, 1],
  ArrowDown: [0, -DEGREES_PER_KEY, 1],
  "+": [0, 0, ZOOM_STEP],
  "-": [0, 0, 1 / ZOOM_STEP],
};

interface Props {
  job: Job;
  pieces: Piece[];
  current: number | null;
  /** Whether the pieces after the current one are still to be placed. */
  isBuilding: boolean;
}

/** In CSS, y runs down and z towards the viewer. */
function positionOf(job: Job, { cell: [right, back, up] }: Piece): number[] {
  return [right, -up, -back].map((part) => part * SPACING[job] * EDGE);
}

function Placed({ job, piece, isCurrent, isNamed }: { job: Job; piece: Piece; isCurrent: boolean; isNamed: boolean }): JSX.Element {
  const body = useRef<HTMLSpanElement>(null);
  const isNew = useRef(true);
  useLayoutEffect(() => {
    if (isCurrent && !(isNew.current && piece.cell.every((part) => part === 0))) animateTurn(body.current, piece.turn);
    isNew.current = false;
  }, [isCurrent]);
  return (
    <div class={isCurrent ? "placed current" : "placed"} style={{ transform: `translate3d(${positionOf(job, piece).join("px,")}px)` }}>
      <Cube faces={piece.faces} marked={piece.marked} body={body} />
      {isNamed && <span class="badge">{job === "block" ? say("kind", piece.cube + 1) : piece.cube + 1}</span>}
    </div>
  );
}

export function Stage({ job, pieces, current, isBuilding }: Props): JSX.Element {
  const view = useRef<HTMLDivElement>(null);
  const home = { yaw: -32, pitch: -20, zoom: job === "tower" ? Math.max(1, pieces.length / MOST_IN_VIEW) : 1 };
  const held = useRef<{ pointer: number; x: number; y: number; camera: typeof home } | null>(null);
  const [room, setRoom] = useState({ width: 0, height: 0 });
  const [{ yaw, pitch, zoom }, setCamera] = useState(home);
  useEffect(() => {
    const observer = new ResizeObserver(([entry]) => entry && setRoom(entry.contentRect));
    if (view.current) observer.observe(view.current);
    return () => observer.disconnect();
  }, []);

  const move = (right: number, up: number, factor: number): void =>
    setCamera(({ yaw, pitch, zoom }) => ({ yaw: yaw + right, pitch: Math.max(-90, Math.min(90, pitch + up)), zoom: Math.max(1, Math.min(MOST_ZOOM, zoom * factor)) }));
  const grab = ({ pointerId, clientX: x, clientY: y, isPrimary }: PointerEvent): void => {
    if (!isPrimary) return;
    held.current = { pointer: pointerId, x, y, camera: { yaw, pitch, zoom } };
    view.current?.setPointerCapture(pointerId);
  };
  const drag = ({ pointerId, clientX: x, clientY: y }: PointerEvent): void => {
    if (held.current?.pointer !== pointerId) return;
    move((x - held.current.x) * DEGREES_PER_PIXEL, (held.current.y - y) * DEGREES_PER_PIXEL, 1);
    held.current = { ...held.current, x, y };
  };
  // A finger that turns out to be scrolling leaves the view as it was.
  const cancel = (): void => void (held.current && setCamera(held.current.camera));
  const press = (event: KeyboardEvent): void => {
    const change = KEYS[event.key];
    if (!change || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    move(...change);
  };

  const positions = pieces.map((piece) => positionOf(job, piece));
  const ranges = [0, 1, 2].map((axis) => positions.map((position) => position[axis] ?? 0)).map((parts) => [Math.min(...parts), Math.max(...parts)] as const);
  const [width = EDGE, height = EDGE, depth = EDGE] = ranges.map(([least, most]) => most - least + EDGE);
  const across = Math.hypot(width, depth);
  const scale = 0.86 * zoom * Math.min(room.width / across, room.height / (height + 0.4 * across));
  // Zooming in closes on the current piece.
  const focus = ranges.map(([least, most], axis) => (least + most) / 2 / zoom + (positions[current ?? 0]?.[axis] ?? 0) * (1 - 1 / zoom));
  const style = {
    transform: `scale3d(${scale},${scale},${scale}) rotateX(${pitch}deg) rotateY(${yaw}deg) translate3d(${focus.map((part) => -part).join("px,")}px)`,
    "--facing": `rotateY(${-yaw}deg) rotateX(${-pitch}deg)`,
    "--unscaled": Math.min(4, 1 / scale),
  };
  const placed = useMemo(() => {
    const isShown = (piece: Piece, index: number): boolean => (isBuilding ? index <= (current ?? 0) : piece.held !== null);
    const isNamed = (index: number): boolean => index === current || job === "tower" || job === "repaint" || pieces.length <= MOST_NAMED;
    return pieces.map((piece, index) => isShown(piece, index) && <Placed key={index} job={job} piece={piece} isCurrent={index === current} isNamed={isNamed(index)} />);
  }, [job, pieces, current, isBuilding, language.value]);

  return (
    <div class={`stage ${job}`}>
      <div
        id="stage"
        ref={view}
        tabIndex={0}
        role="application"
        aria-label={say("stage")}
        onPointerDown={grab}
        onPointerMove={drag}
        onPointerCancel={cancel}
        onLostPointerCapture={({ target }) => target === view.current && (held.current = null)}
        onKeyDown={press}
      >
        <div class="world" style={style} aria-hidden="true">
          {placed}
        </div>
      </div>
      <div class="zoom">
        <IconButton id="zoom-in" icon="plus" label={say("zoomIn")} onClick={() => move(0, 0, ZOOM_STEP)} />
        <IconButton id="zoom-out" icon="minus" label={say("zoomOut")} onClick={() => move(0, 0, 1 / ZOOM_STEP)} />
        <IconButton id="reset-view" icon="home" label={say("resetView")} onClick={() => setCamera(home)} />
      </div>
    </div>
  );
}
