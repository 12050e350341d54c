import { useEffect, useState } from 'react';
import type { Think } from '../../shared/engine/requests';
import { err } from '../../shared/result';
import { need } from './services';

let queue: Promise<unknown> = Promise.resolve();

/** The engine drops a question when it is asked another, so these take turns. None is asked once its screen has gone. */
export function useThinking(): Think {
  const [asker] = useState(() => {
    const state = { isHere: true };
    const think: Think = (request) => {
      const answer = queue.then(() => (state.isHere ? need('engine').think(request) : err('stopped')));
      queue = answer.catch(() => undefined);
      return answer;
    };
    return { think, setHere: (isHere: boolean) => void (state.isHere = isHere) };
  });
  useEffect(() => {
    asker.setHere(true);
    return () => asker.setHere(false);
  }, [asker]);
  return asker.think;
}
