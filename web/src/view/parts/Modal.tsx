import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { closeDialog } from "../../state/address";
import { say } from "../../words";
import { IconButton } from "./Icon";

/** It stays until the history has gone back, so that nothing behind it can be pressed in between. */
export function Modal({ title, children }: { title: string; children: ComponentChildren }): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const [shown, opener] = [dialog.current, document.activeElement];
    shown?.showModal();
    return () => {
      shown?.close();
      if (opener instanceof HTMLElement) opener.focus({ preventScroll: true });
    };
  }, []);
  const cancel = (event: Event): void => {
    event.preventDefault();
    closeDialog();
  };
  return (
    <dialog ref={dialog} aria-labelledby="dialog-title" onCancel={cancel}>
      <div class="lead">
        <h2 id="dialog-title">{title}</h2>
        <IconButton id="close-dialog" icon="close" label={say("close")} onClick={closeDialog} />
      </div>
      {children}
    </dialog>
  );
}
