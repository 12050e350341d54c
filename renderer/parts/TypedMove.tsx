import { useState, type ReactNode, type Ref, type SyntheticEvent } from 'react';
import { useStrings } from '../ui/settings';

interface TypedMoveProps {
  readonly ref: Ref<HTMLInputElement>;
  /** Says whether the move was taken. If not, the text stays to be mended. */
  readonly onEnter: (text: string) => boolean;
}

/** Out of sight until it has the focus. */
export function TypedMove({ ref, onEnter }: TypedMoveProps): ReactNode {
  const { table } = useStrings();
  const [text, setText] = useState('');

  function submit(event: SyntheticEvent<HTMLFormElement>): void {
    event.preventDefault();
    if (text.trim() === '' || onEnter(text.trim())) setText('');
    else event.currentTarget.querySelector('input')?.select();
  }

  return (
    <form className="field typed-move unseen" onSubmit={submit}>
      <input
        ref={ref}
        type="text"
        aria-label={table.typeMove}
        placeholder="h2e2 · C2=5 · 炮二平五"
        value={text}
        maxLength={16}
        autoComplete="off"
        autoCapitalize="off"
        spellCheck={false}
        onChange={({ target }) => setText(target.value)}
        onKeyDown={({ key, nativeEvent, currentTarget }) =>
          key === 'Escape' && !nativeEvent.isComposing && currentTarget.blur()
        }
      />
    </form>
  );
}
