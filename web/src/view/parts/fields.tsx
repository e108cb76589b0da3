import type { JSX, TargetedEvent } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { Task } from "../../library/task";
import type { Size } from "../../state/shape";
import { language } from "../../state/store";
import { figure, say } from "../../words";
import { activityText } from "./Activity";

const MOST_MEGABYTES = 16;

interface Field<Value> {
  id: string;
  label: string;
  value: Value;
  onChange: (value: Value) => void;
}

export function Check({ id, label, value, onChange }: Field<boolean>): JSX.Element {
  return (
    <label class="check">
      <input id={id} type="checkbox" checked={value} onChange={({ currentTarget }) => onChange(currentTarget.checked)} />
      {label}
    </label>
  );
}

export function Choice<Value extends string>({ id, label, value, options, onChange }: Field<Value> & { options: [Value, string][] }): JSX.Element {
  return (
    <label class="field">
      {label}
      <select id={id} value={value} onChange={({ currentTarget }) => onChange(currentTarget.value as Value)}>
        {options.map(([option, name]) => (
          <option key={option} value={option}>
            {name}
          </option>
        ))}
      </select>
    </label>
  );
}

/** What is typed counts while it is a whole number in range. Otherwise the old value holds, and the range is said. */
export function WholeNumber({ id, label, value, min, max, onChange }: Omit<Field<number>, "value"> & { value?: number; min: number; max: number }): JSX.Element {
  const [draft, setDraft] = useState<string | null>(null);
  const field = useRef<HTMLInputElement>(null);
  const old = useRef(value);
  useEffect(() => {
    if (document.activeElement !== field.current) setDraft(null);
  }, [value]);
  const take = ({ currentTarget: input }: TargetedEvent<HTMLInputElement>): void => {
    setDraft(input.validity.valid ? null : input.value);
    const number = input.validity.valid ? input.valueAsNumber : old.current;
    if (number !== undefined && number !== value) onChange(number);
  };
  return (
    <label class="field number">
      {label}
      <input id={id} ref={field} type="number" required min={min} max={max} value={draft ?? value ?? ""} aria-invalid={draft !== null} onFocus={() => (old.current = value)} onInput={take} />
      {draft !== null && (
        <small id={`${id}-range`} role="alert">
          {say("range", figure(min), figure(max))}
        </small>
      )}
    </label>
  );
}

export function SizeFields({ id, size, max, onChange }: { id: string; size: Size | null; max: number; onChange: (size: Size) => void }): JSX.Element {
  return (
    <div class="row sizes">
      {(["width", "depth", "height"] as const).map((side, axis) => (
        <WholeNumber
          key={side}
          id={`${id}-${side}`}
          label={say(side)}
          value={size?.[axis]}
          min={1}
          max={max}
          onChange={(length) => onChange((size ?? [length, length, length]).with(axis, length) as Size)}
        />
      ))}
    </div>
  );
}

export function FileButton({ id, label, onFile }: { id: string; label: string; onFile: (file: File) => Promise<void> }): JSX.Element {
  const choose = ({ currentTarget: input }: TargetedEvent<HTMLInputElement>): void => {
    const file = input.files?.[0];
    // Emptied, it reports the same file when that is chosen again.
    if (file) void onFile(file).then(() => (input.value = ""));
  };
  return (
    <label class="button">
      {label}
      <input id={id} class="unseen" type="file" onChange={choose} />
    </label>
  );
}

interface TextFileProps {
  id: string;
  label: string;
  isShape: boolean;
  onText: (text: string) => void;
  onError: (message: string | JSX.Element) => void;
}

/** What a file that is not UTF-8 was most likely saved as, by its language. */
const ENCODINGS = { inKorean: "euc-kr", inWestern: "windows-1252", inJapanese: "shift_jis", inChinese: "gbk" } as const;

export function TextFileButton({ id, label, isShape, onText, onError }: TextFileProps): JSX.Element {
  const read = async (file: File, encoding: string | null = null): Promise<void> => {
    if (file.size > MOST_MEGABYTES * 1e6) return onError(`${file.name}: ${say("fileTooLarge", MOST_MEGABYTES)}`);
    const bytes = Array.from(new Uint8Array(await file.arrayBuffer()), (byte) => String.fromCharCode(byte)).join("");
    const opening = new Task("open");
    const text = await opening.start({ bytes, isShape, encoding }, language.value);
    if (text === undefined) onError(`${file.name}: ${activityText(opening.run.value)}`);
    else if (text === null) onError(askForEncoding(file));
    else if (isShape && text === "") onError(`${file.name}: ${say("shapeTooLarge")}`);
    else onText(text);
  };
  const askForEncoding = (file: File): JSX.Element => (
    <>
      {`${file.name}: ${say("notUtf8")}`}
      <span class="row choices">
        {Object.entries(ENCODINGS).map(([name, encoding]) => (
          <button key={name} data-encoding={encoding} onClick={() => void read(file, encoding)}>
            {say(name as keyof typeof ENCODINGS)}
          </button>
        ))}
      </span>
    </>
  );
  return <FileButton id={id} label={label} onFile={(file) => read(file)} />;
}
