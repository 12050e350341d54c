import { useEffect, type ComponentType, type ReactNode } from 'react';
import { create } from 'zustand';
import { Button } from './Button';
import { Dialog } from './Dialog';
import { goBack } from './navigation';
import { useStrings } from './settings';

const loads: (() => Promise<void>)[] = [];

function NotLoaded(): ReactNode {
  const { common } = useStrings();
  return (
    <Dialog title={common.reload} question={common.notLoaded} onClose={goBack}>
      <div className="buttons">
        <Button onClick={goBack}>{common.back}</Button>
        <Button primary onClick={() => location.reload()}>
          {common.reload}
        </Button>
      </div>
    </Dialog>
  );
}

/**
 * A component in a script of its own, which is kept out of the first load. React's `lazy` would hold it back for 300 ms
 * after it had come, and would take the game down with it if it never came.
 */
export function later<Props extends object>(fetch: () => Promise<ComponentType<Props>>): ComponentType<Props> {
  const useFetched = create<{ readonly Part?: ComponentType<Props>; readonly hasFailed?: boolean }>(() => ({}));
  const load = (): Promise<void> =>
    fetch().then(
      (Part) => useFetched.setState({ Part }),
      () => useFetched.setState({ hasFailed: true }),
    );

  function Fetched(props: Props): ReactNode {
    const { Part, hasFailed } = useFetched();
    useEffect(() => void (Part ?? load()), [Part]);
    return Part ? <Part {...props} /> : hasFailed && <NotLoaded />;
  }

  loads.push(load);
  return Fetched;
}

/** Fetches every such component, and any that those name in turn. */
export async function loadAllLater(): Promise<void> {
  while (loads.length > 0) await Promise.all(loads.splice(0).map((load) => load()));
}
