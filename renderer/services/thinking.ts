import { useEffect, useState } from 'react';
import { requestFor, type Think } from '../../shared/engine/requests';
import { err } from '../../shared/result';
import { START } from '../../shared/rules/position';
import { need, useServices } from './services';

let queue: Promise<unknown> = Promise.resolve();

/** A guest's page fetches its engine at the first question, and its host may have gone by the time that one matters. */
export function fetchEngine(): void {
  const { servingHost, engine } = useServices.getState();
  const request = requestFor({ start: START, moves: [], rules: null }, { ms: 1, nodes: 1 });
  if (servingHost) queue = queue.then(() => engine?.think(request));
}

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
