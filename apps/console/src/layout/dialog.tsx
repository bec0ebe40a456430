import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';

interface DialogProps {
  label: string;
  class: string;
  /** Without it, the dialog cannot be dismissed. */
  onClose?: () => void;
  children: ComponentChildren;
}

/** The browser's own modal, which traps the keyboard and gives it back. */
export function Dialog({ label, onClose, children, class: look }: DialogProps) {
  const dialog = useRef<HTMLDialogElement>(null);
  const show = () => dialog.current?.showModal();
  useLayoutEffect(show, []);
  return (
    <dialog ref={dialog} class={look} aria-label={label} onClose={onClose ?? show}>
      {onClose && (
        <button type="button" class="close" onClick={() => dialog.current?.close()}>
          Close
        </button>
      )}
      {children}
    </dialog>
  );
}
