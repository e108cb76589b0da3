import { button, element, fill, painted } from "./dom";
import type { Geometry, Paint, Piece } from "./protocol";
import { say } from "./words";

/** A cube's edge in the scene's own pixels, before it is scaled to fit. */
const EDGE = 100;
const DEGREES_PER_KEY = 15;
const DEGREES_PER_PIXEL = 0.5;
const ZOOM_STEP = 1.4;

/** Cubes in 3D, drawn with CSS transforms so that their labels are real text. */
export class Stage {
  readonly root = element("div", { className: "stage" });
  private readonly world = element("div", { className: "world" });
  private readonly view = element("div", { id: "stage", className: "view", tabIndex: 0, role: "application", ariaLabel: say("stage") }, this.world);
  private cubes: HTMLElement[] = [];
  private positions: number[][] = [];
  private extent = [1, 1, 1];
  private centre = [0, 0, 0];
  private followed = 0;
  private yaw = -35;
  private pitch = -18;
  private zoom = 1;

  constructor(private readonly geometry: Geometry) {
    const zoom = element(
      "div",
      { className: "zoom" },
      button("zoom-in", "+", () => this.move(0, 0, ZOOM_STEP), { ariaLabel: say("zoomIn") }),
      button("zoom-out", "−", () => this.move(0, 0, 1 / ZOOM_STEP), { ariaLabel: say("zoomOut") }),
    );
    fill(this.root, this.view, zoom);
    let last = { x: 0, y: 0 };
    this.view.onpointerdown = (event) => {
      this.view.setPointerCapture(event.pointerId);
      last = { x: event.clientX, y: event.clientY };
    };
    this.view.onpointermove = ({ pointerId, clientX: x, clientY: y }) => {
      if (!this.view.hasPointerCapture(pointerId)) return;
      this.move((x - last.x) * DEGREES_PER_PIXEL, (last.y - y) * DEGREES_PER_PIXEL, 1);
      last = { x, y };
    };
    this.view.onkeydown = (event) => this.press(event);
    new ResizeObserver(() => this.move(0, 0, 1)).observe(this.view);
  }

  private press(event: KeyboardEvent): void {
    const moves: Record<string, [number, number, number]> = {
      ArrowLeft: [-DEGREES_PER_KEY, 0, 1],
      ArrowRight: [DEGREES_PER_KEY, 0, 1],
      ArrowUp: [0, DEGREES_PER_KEY, 1],
      ArrowDown: [0, -DEGREES_PER_KEY, 1],
      "+": [0, 0, ZOOM_STEP],
      "-": [0, 0, 1 / ZOOM_STEP],
    };
    const move = moves[event.key];
    if (!move || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    this.move(...move);
  }

  private move(yaw: number, pitch: number, zoom: number): void {
    this.yaw += yaw;
    this.pitch = Math.max(-90, Math.min(90, this.pitch + pitch));
    this.zoom = Math.max(1, Math.min(40, this.zoom * zoom));
    const [width = 1, height = 1, depth = 1] = this.extent;
    const across = Math.hypot(width, depth);
    const fit = Math.min(this.view.clientWidth / across, this.view.clientHeight / (height + 0.45 * across));
    const scale = (0.88 * this.zoom * fit) / EDGE;
    // Zooming in closes on the cube that turned last.
    const followed = this.positions[this.followed] ?? this.centre;
    const focus = this.centre.map((middle, axis) => middle + ((followed[axis] ?? 0) - middle) * (1 - 1 / this.zoom));
    const shift = focus.map((part) => `${-part * EDGE}px`).join();
    this.world.style.transform = `scale3d(${scale},${scale},${scale}) rotateX(${this.pitch}deg) rotateY(${this.yaw}deg) translate3d(${shift})`;
  }

  show(pieces: Piece[]): void {
    this.root.hidden = pieces.length === 0;
    this.positions = pieces.map(({ position }) => position);
    const along = [0, 1, 2].map((axis) => this.positions.map((position) => position[axis] ?? 0));
    this.extent = along.map((parts) => Math.max(...parts) - Math.min(...parts) + 1);
    this.centre = along.map((parts) => (Math.max(...parts) + Math.min(...parts)) / 2);
    this.cubes = pieces.map(() => element("div", { className: "cube" }));
    const placed = this.cubes.map((cube, index) => {
      const place = element("div", { className: "cube", ariaHidden: "true" }, cube);
      place.style.transform = `translate3d(${this.positions[index]?.map((part) => `${part * EDGE}px`).join()})`;
      return place;
    });
    fill(this.world, ...placed);
    pieces.forEach(({ faces }, index) => this.set(index, faces));
    this.move(0, 0, 1);
  }

  set(piece: number, faces: Paint[]): void {
    const panels = faces.map((paint, face) => {
      const panel = painted(element("div"), paint);
      panel.style.transform = `${this.geometry.faces[face]} translateZ(${EDGE / 2}px)`;
      return panel;
    });
    this.cubes[piece]?.replaceChildren(...panels);
  }

  /** Shows a cube arriving at how it now stands by `move`. */
  animate(piece: number, move: string): void {
    this.followed = piece;
    this.move(0, 0, 1);
    if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
    this.cubes[piece]?.animate({ transform: [this.geometry.undo[move] ?? "scale3d(1.2,1.2,1.2)", "none"] }, { duration: 350, easing: "ease-out" });
  }
}
