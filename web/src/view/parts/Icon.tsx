import type { JSX } from "preact";

const PATHS = {
  undo: "M9 5 4 10l5 5M4 10h10a5 5 0 0 1 0 10h-3",
  redo: "m15 5 5 5-5 5M20 10H10a5 5 0 0 0 0 10h3",
  share: "M12 15V3M8 7l4-4 4 4M7 11H5v10h14V11h-2",
  close: "m6 6 12 12M18 6 6 18",
  left: "M20 12H4m6-6-6 6 6 6",
  right: "M4 12h16m-6-6 6 6-6 6",
  up: "M12 20V4m-6 6 6-6 6 6",
  down: "M12 4v16m-6-6 6 6 6-6",
  clockwise: "M19.5 14a8 8 0 1 1-1.8-7.7L20 9M20 3v6h-6",
  anticlockwise: "M4.5 14a8 8 0 1 0 1.8-7.7L4 9M4 3v6h6",
  plus: "M12 5v14M5 12h14",
  minus: "M5 12h14",
  download: "M12 3v12m-4-4 4 4 4-4M5 20h14",
  bin: "M4 7h16M10 3h4M6 7l1 14h10l1-14M10 11v6m4-6v6",
  clock: "M12 7v5l3 2M21 12a9 9 0 1 1-18 0 9 9 0 0 1 18 0",
  home: "M4 9V4h5m6 0h5v5m0 6v5h-5m-6 0H4v-5",
};

export type IconName = keyof typeof PATHS;

interface Props {
  id?: string;
  class?: string;
  icon: IconName;
  label: string;
  disabled?: boolean;
  onClick: (event: MouseEvent) => unknown;
}

/** A disabled one keeps the focus, so that a keyboard can go on from it. */
export function IconButton({ id, class: kind = "", icon, label, disabled = false, onClick }: Props): JSX.Element {
  return (
    <button id={id} class={`icon ${kind}`} aria-label={label} title={label} aria-disabled={disabled} onClick={(event) => disabled || onClick(event)}>
      <svg viewBox="0 0 24 24" aria-hidden="true">
        <path d={PATHS[icon]} />
      </svg>
    </button>
  );
}
