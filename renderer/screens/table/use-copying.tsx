import { useState, type ReactNode } from 'react';
import { copyText, selectAll } from '../../ui/clipboard';
import { Dialog } from '../../ui/Dialog';

interface Copying {
  readonly title: string;
  readonly text: string;
  /** What to say once it has been copied. */
  readonly done: string;
}

/** Gives a way to copy text, and the dialog that shows it to be selected where the browser will not copy. */
export function useCopying(say: (remark: string) => void): [(copying: Copying) => void, ReactNode] {
  const [refused, setRefused] = useState<Copying>();
  const copy = (copying: Copying): void =>
    void copyText(copying.text).then((isCopied) => (isCopied ? say(copying.done) : setRefused(copying)));
  const dialog = refused && (
    <Dialog title={refused.title} onClose={() => setRefused(undefined)}>
      <div className="field">
        <textarea
          readOnly
          rows={8}
          aria-label={refused.title}
          value={refused.text}
          onFocus={({ target }) => selectAll(target)}
        />
      </div>
    </Dialog>
  );
  return [copy, dialog];
}
