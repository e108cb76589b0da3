import type { JSX } from "preact";
import { adjust } from "../../state/actions";
import { dispatch, puzzle, reading } from "../../state/store";
import { figure, say } from "../../words";
import { WholeNumber } from "./fields";

export function DatasetPicker({ id }: { id: string }): JSX.Element | null {
  const { datasets } = reading.value;
  if (datasets <= 1) return null;
  const number = Math.min(puzzle.value.dataset + 1, datasets);
  return <WholeNumber id={id} label={say("dataset", figure(datasets))} value={number} min={1} max={datasets} onChange={(number) => dispatch(adjust({ dataset: number - 1 }, id))} />;
}
