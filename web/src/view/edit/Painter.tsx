import type { JSX, TargetedEvent } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { Net as Unfolded } from "../../library/messages";
import { addSwatch, edit, prefer } from "../../state/actions";
import { dispatch, puzzle, reading, state } from "../../state/store";
import { figure, say } from "../../words";
import { Net, paintStyle } from "../parts/cubes";
import { IconButton } from "../parts/Icon";
import { Remarks } from "../parts/Remarks";

function brush(): string {
  const { palette } = puzzle.value;
  return (palette.find(({ label }) => label === state.value.brush) ?? palette[0])?.label ?? "0";
}

function Swatches(): JSX.Element {
  const chosen = useRef<HTMLButtonElement>(null);
  const { palette } = puzzle.value;
  useEffect(() => {
    chosen.current?.parentElement?.scrollTo({ left: chosen.current.offsetLeft - chosen.current.parentElement.clientWidth + chosen.current.offsetWidth + 8 });
  }, [palette.length]);
  return (
    <div id="swatches" role="group" aria-label={say("brush")}>
      {palette.map((paint) => (
        <button
          key={paint.label}
          ref={paint.label === brush() ? chosen : undefined}
          class="tile"
          style={paintStyle(paint)}
          aria-pressed={paint.label === brush()}
          onClick={() => dispatch(prefer({ brush: paint.label }))}
        >
          <span>{paint.label}</span>
        </button>
      ))}
    </div>
  );
}

function NewLabel({ isDice }: { isDice: boolean }): JSX.Element {
  const field = useRef<HTMLInputElement>(null);
  const add = (event: SubmitEvent): void => {
    event.preventDefault();
    const label = isDice ? String(field.current?.valueAsNumber) : field.current?.value.trim();
    if (label) dispatch(addSwatch(label));
    field.current?.form?.reset();
  };
  const name = say(isDice ? "newNumber" : "newLabel");
  return (
    <form class="joined" onSubmit={add}>
      {isDice ? (
        <input id="new-label" ref={field} type="number" min={-1e9} max={1e9} required placeholder={name} aria-label={name} />
      ) : (
        <input id="new-label" ref={field} maxLength={100} required placeholder={name} aria-label={name} />
      )}
      <button id="add-label">{say("addLabel")}</button>
    </form>
  );
}

function Supply({ cube, supply, isOff }: { cube: number; supply: string | null; isOff: boolean }): JSX.Element {
  const take = ({ currentTarget: input }: TargetedEvent<HTMLInputElement>): void => {
    input.value = input.value.replace(/\D/g, "");
    dispatch(edit({ kind: "supply", cube, supply: input.value || null }, `supply-${cube}`));
  };
  return (
    <label class="supply">
      {say("supply")}
      <input id={`supply-${cube}`} inputMode="numeric" maxLength={27} value={supply ?? ""} placeholder={say("unlimited")} disabled={isOff} aria-describedby="supply-remarks" onInput={take} />
    </label>
  );
}

export function Painter(): JSX.Element {
  const { job, text } = puzzle.value;
  const { nets: read, cubes } = reading.value;
  const isDice = job === "block";
  const isEmpty = text.trim() === "";
  // While the text cannot be read, the last nets stay where they were.
  const last = useRef<Unfolded[]>([]);
  const nets = (last.current = read ?? (isEmpty ? [] : last.current));
  const isOff = !read && !isEmpty;
  const name = (cube: number): string => say(isDice ? "kind" : "cube", cube + 1);
  // After the first click of a double one, the next cube is under the pointer.
  const remove = (cube: number, event: MouseEvent): unknown => event.detail <= 1 && dispatch(edit({ kind: "remove", cube }));
  return (
    <section class="card painter">
      <h2>{say("brush")}</h2>
      <div class="row">
        <NewLabel isDice={isDice} />
        <button id="add" disabled={isOff} onClick={() => dispatch(edit({ kind: "add", label: brush() }))}>
          {say(isDice ? "addKind" : "addCube")}
        </button>
      </div>
      <Swatches />
      <div id="nets" class={isOff ? "nets stale" : "nets"}>
        {nets.map(({ faces, supply }, cube) => (
          <div key={cube} class="unfolded">
            <h3 id={`face-${cube}`}>{name(cube)}</h3>
            <IconButton id={`remove-${cube}`} icon="close" label={say("remove", name(cube))} disabled={isOff || cubes === 1} onClick={(event) => remove(cube, event)} />
            <Net faces={faces} painting={{ id: `face-${cube}`, isOff, onPress: (face) => dispatch(edit({ kind: "paint", cube, face, label: brush() })) }} />
            {isDice && <Supply cube={cube} supply={supply} isOff={isOff} />}
          </div>
        ))}
      </div>
      {cubes > nets.length && <p class="quiet">{say("moreCubes", figure(cubes - nets.length))}</p>}
      <Remarks field="supply" />
    </section>
  );
}
