// What the owner's window says when the disk, the library or an engine has failed, or a host may have.
import type { ReactNode } from 'react';
import { describeNoThought } from '../engine/thinking';
import { openCover } from '../home/covers';
import { useOwner } from '../home/owner';
import { useLibraryStore } from '../library/store';
import { useAllStrings } from '../library/strings';
import { Button } from '../ui/Button';
import { Notice } from '../ui/Notice';

export function Problems(): ReactNode {
  const { problem, common, library } = useAllStrings();
  const { api, state } = useOwner();
  const trouble = useLibraryStore((store) => store.trouble);
  if (state.problems.length === 0 && !trouble) return null;

  function dismiss(): void {
    useLibraryStore.setState({ trouble: null });
    void api.dismissProblems();
  }

  return (
    <div className="problems">
      <Notice warning actions={<Button onClick={dismiss}>{common.close}</Button>}>
        {state.problems.map(({ code, path }) => (
          <p key={code + path}>{problem[code](path)}</p>
        ))}
        {trouble && <p>{library[trouble]}</p>}
      </Notice>
    </div>
  );
}

export function EngineTrouble(): ReactNode {
  const strings = useAllStrings();
  const { api, state } = useOwner();
  const { fault } = state.engines;
  const actions = (
    <>
      <Button onClick={() => openCover('engines')}>{strings.engines.title}</Button>
      <Button onClick={() => void api.retryEngine()}>{strings.computer.retry}</Button>
    </>
  );
  return (
    fault && (
      <Notice warning actions={actions}>{`${strings.computer.stuck} ${describeNoThought(strings, fault)}`}</Notice>
    )
  );
}

/** A host that is stuck, or is some other program, looks just like a classic one that has yet to move. */
export function SilentHost(): ReactNode {
  const { silentHost } = useAllStrings();
  const { session } = useOwner().state;
  return session?.isHostSilent && session.connection.state === 'connected' && <Notice>{silentHost}</Notice>;
}
