import type { JSX, TargetedEvent } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { saveFile } from "../../files";
import { go, openText, replaceText, startAnother, type } from "../../state/actions";
import { openDialog } from "../../state/address";
import { dispatch, puzzle, reading } from "../../state/store";
import { figure, say } from "../../words";
import { DatasetPicker } from "../parts/DatasetPicker";
import { TextFileButton } from "../parts/fields";
import { facesInWords, hasError, Remarks } from "../parts/Remarks";

const OWN_ORDERS = { tower: "FRBLUD", arrange: "FRBLUD", repaint: "FRUDLB", block: "FRDULB" };

export function TextBox(): JSX.Element {
  const { job, text } = puzzle.value;
  const { cubes, nets, columns } = reading.value;
  const [fileError, setFileError] = useState<string | JSX.Element>("");
  useEffect(() => setFileError(""), [text]);
  const selected = useRef(0);
  const noteSelection = ({ currentTarget: box }: TargetedEvent<HTMLTextAreaElement>): unknown => (selected.current = box.selectionEnd - box.selectionStart);
  const take = ({ currentTarget: { value } }: TargetedEvent<HTMLTextAreaElement>): void => {
    if (value === text) return;
    const isReplaced = text.trim() !== "" && (value.trim() === "" || selected.current > text.trim().length / 2);
    selected.current = 0;
    dispatch(isReplaced ? replaceText(value) : type("text", value));
  };
  const box = useRef<HTMLTextAreaElement>(null);
  // The blank cubes are there to be painted, and typing replaces them.
  const begin = (): void => {
    dispatch(startAnother);
    if (!box.current) return;
    box.current.value = puzzle.value.text;
    box.current.focus();
    box.current.select();
  };
  const tally = nets ? <p class="quiet">{say(job === "block" ? "kindsRead" : "cubesRead", figure(cubes))}</p> : undefined;
  return (
    <section class="card source">
      <div class="filing">
        <button id="another" onClick={begin}>
          {say("startAnother")}
        </button>
        <button id="earlier" onClick={() => openDialog("versions")}>
          {say("versions")}
        </button>
        <TextFileButton id="open" label={say("openFile")} isShape={false} onText={(text) => dispatch(go("edit", job), openText(text))} onError={setFileError} />
        <button id="save" onClick={() => saveFile("cubes.txt", new Blob([text], { type: "text/plain" }))}>
          {say("saveFile")}
        </button>
      </div>
      <label class="field">
        {say(job === "block" ? "diceText" : "text")}
        <span id="columns" class="quiet">
          {columns === null ? say("columnsNamed") : say("columns", facesInWords(columns))}
        </span>
        <textarea
          id="text"
          ref={box}
          value={text}
          wrap="off"
          spellcheck={false}
          autocapitalize="off"
          aria-invalid={hasError("text")}
          aria-describedby="text-remarks"
          onBeforeInput={noteSelection}
          onInput={take}
        />
      </label>
      <div class="reserved">
        {fileError && (
          <p id="file-error" class="remark error" role="alert">
            {fileError}
          </p>
        )}
        <DatasetPicker id="dataset" />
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
