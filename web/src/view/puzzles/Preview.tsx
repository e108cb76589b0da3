import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { ask } from "../../library/editor";
import type { Puzzle } from "../../library/messages";
import { Cube } from "../parts/cubes";

const MOST_PREVIEWED = 6;
/** Reading a longer text for each card would slow the list. */
const MOST_CHARACTERS = 50_000;

export function Preview({ puzzle }: { puzzle: Puzzle }): JSX.Element {
  const nets = useMemo(() => (puzzle.text.length <= MOST_CHARACTERS && ask("read", { puzzle }).nets) || [], [puzzle]);
  return (
    <div class="preview">
      {nets.slice(0, MOST_PREVIEWED).map(({ faces }, cube) => (
        <span key={cube} class="pose">
          <Cube faces={faces} />
        </span>
      ))}
    </div>
  );
}
