import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { adjust, edit, resizeShape, type } from "../../state/actions";
import { type Layers, layersOf, type Size, sizeOf, textOf, toggled } from "../../state/shape";
import { dispatch, entry, puzzle, reading } from "../../state/store";
import { say } from "../../words";
import { Check, SizeFields, TextFileButton } from "../parts/fields";
import { IconButton } from "../parts/Icon";
import { hasError, Remarks } from "../parts/Remarks";

const LONGEST_SIDE = 1e9;
const LONGEST_DRAWN = 64;
/** A box that becomes a shape is cut down to this, to be drawn on. */
const LONGEST_FIRST_DRAWN = 6;

function Grid({ layers }: { layers: Layers }): JSX.Element {
  const [chosen, choose] = useState(0);
  const size = sizeOf(layers);
  const [width, depth, height] = size;
  if (Math.max(width, depth) > LONGEST_DRAWN) return <p class="quiet">{say("gridTooWide")}</p>;
  const layer = Math.min(chosen, height - 1);
  const cell = (mark: string, place: number, row: number): JSX.Element => (
    <button
      key={`${row} ${place}`}
      id={`cell-${place}-${row}`}
      class={layers[layer - 1]?.[row]?.[place] === "#" ? "supported" : ""}
      aria-label={say("gridCell", depth - row, place + 1)}
      aria-pressed={mark === "#"}
      onClick={() => dispatch(adjust({ shape: toggled(layers, [place, row, layer]) }))}
    />
  );
  return (
    <>
      <SizeFields id="shape" size={size} max={Math.max(LONGEST_DRAWN, height)} onChange={(size) => dispatch(resizeShape(size))} />
      <div class="pager">
        <IconButton id="layer-down" icon="down" label={say("layerDown")} disabled={layer === 0} onClick={() => choose(layer - 1)} />
        <span id="layer" aria-live="polite">
          {say("layerOf", layer + 1, height)}
        </span>
        <IconButton id="layer-up" icon="up" label={say("layerUp")} disabled={layer === height - 1} onClick={() => choose(layer + 1)} />
      </div>
      <div id="grid" style={{ "--columns": width }}>
        {layers[layer]?.flatMap((marks, row) => [...marks].map((mark, place) => cell(mark, place, row)))}
      </div>
      <p class="quiet">{say("gridMeans")}</p>
    </>
  );
}

function Shape(): JSX.Element {
  const { shape } = puzzle.value;
  const layers = layersOf(shape);
  // It opens for a text that cannot be drawn, and only the visitor closes it.
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <details open={isOpen || !layers} onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
        <summary>{say("shapeText")}</summary>
        <textarea
          id="shape"
          value={shape}
          wrap="off"
          spellcheck={false}
          aria-label={say("shapeText")}
          aria-invalid={hasError("shape")}
          aria-describedby="shape-remarks"
          onInput={({ currentTarget }) => dispatch(type("shape", currentTarget.value || "\n"))}
        />
      </details>
      {layers && <Grid layers={layers} />}
      <Remarks field="shape" />
    </>
  );
}

export function Solid(): JSX.Element {
  const { shape, max, table } = puzzle.value;
  const { size } = reading.value;
  const [fileError, setFileError] = useState<string | JSX.Element>("");
  useEffect(() => setFileError(""), [shape]);
  const firstShape = (): string => textOf((size ?? [3, 3, 3]).map((side) => Math.min(side, LONGEST_FIRST_DRAWN)) as Size, () => true);
  return (
    <>
      <Check id="table" label={say("table")} value={table} onChange={(table) => dispatch(adjust({ table }))} />
      <Check id="max" label={say("max")} value={max} onChange={(max) => dispatch(adjust({ max }))} />
      <div class="row">
        <div class="segments">
          <button id="a-box" aria-pressed={!shape} onClick={() => shape && dispatch(adjust({ shape: "" }))}>
            {say("aBox")}
          </button>
          <button id="a-shape" aria-pressed={Boolean(shape)} onClick={() => shape || dispatch(adjust({ shape: entry.value.drawing || firstShape() }))}>
            {say("aShape")}
          </button>
        </div>
        <TextFileButton id="open-shape" label={say("openShape")} isShape onText={(shape) => dispatch(adjust({ shape }))} onError={setFileError} />
      </div>
      {fileError && (
        <p id="shape-file-error" class="remark error" role="alert">
          {fileError}
        </p>
      )}
      {shape ? <Shape /> : <SizeFields id="box" size={size} max={LONGEST_SIDE} onChange={(size) => dispatch(edit({ kind: "resize", size }, "size"))} />}
      <Remarks field="size" />
    </>
  );
}
