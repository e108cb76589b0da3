import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { saveFile } from "../../files";
import { adjust, open, type } from "../../state/actions";
import { blankPuzzle, inLanguage } from "../../state/gallery";
import { dispatch, language, puzzle, reading } from "../../state/store";
import { figure, say } from "../../words";
import { FileButton, WholeNumber } from "../parts/fields";
import { hasError, Remarks } from "../parts/Remarks";

const OWN_ORDERS = { tower: "FRBLUD", arrange: "FRBLUD", repaint: "FRUDLB", block: "FRDULB" };

export function TextBox(): JSX.Element {
  const { job, text, dataset } = puzzle.value;
  const { datasets, cubes, nets } = reading.value;
  const [fileError, setFileError] = useState("");
  useEffect(() => setFileError(""), [text]);
  const tally = nets ? <p class="quiet">{say(job === "block" ? "kindsRead" : "cubesRead", figure(cubes))}</p> : undefined;
  return (
    <section class="card source">
      <div class="row">
        <button id="blank" onClick={() => dispatch(open(inLanguage(blankPuzzle(job), language.value)))}>
          {say("startBlank")}
        </button>
        <FileButton id="open" label={say("openFile")} isShape={false} onText={(text) => dispatch(open({ ...puzzle.value, text, faces: "", dataset: 0 }))} onError={setFileError} />
        <button id="save" onClick={() => saveFile("cubes.txt", new Blob([text], { type: "text/plain" }))}>
          {say("saveFile")}
        </button>
      </div>
      <label class="field">
        {say(job === "block" ? "diceText" : "text")}
        <textarea
          id="text"
          value={text}
          wrap="off"
          spellcheck={false}
          autocapitalize="off"
          aria-invalid={hasError("text")}
          aria-describedby="text-remarks"
          onInput={({ currentTarget }) => dispatch(type("text", currentTarget.value))}
        />
      </label>
      <div class="reserved" tabIndex={0}>
        {fileError && (
          <p id="file-error" class="remark error" role="alert">
            {fileError}
          </p>
        )}
        {datasets > 1 && (
          <WholeNumber id="dataset" label={say("dataset", figure(datasets))} value={Math.min(dataset + 1, datasets)} min={1} max={datasets} onChange={(number) => dispatch(adjust({ dataset: number - 1 }))} />
        )}
        <Remarks field="text" otherwise={tally} />
      </div>
    </section>
  );
}

export function FaceOrder(): JSX.Element {
  const { job, faces } = puzzle.value;
  return (
    <div>
      <label class="field">
        {say("faceOrder")}
        <input
          id="faces"
          value={faces}
          placeholder={OWN_ORDERS[job]}
          spellcheck={false}
          aria-invalid={hasError("faces")}
          aria-describedby="faces-remarks"
          onInput={({ currentTarget }) => dispatch(type("faces", currentTarget.value))}
        />
      </label>
      <Remarks field="faces" otherwise={<p class="quiet">{say("faceOrderMeans")}</p>} />
    </div>
  );
}
