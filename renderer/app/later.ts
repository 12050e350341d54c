import { useEffect, useState } from 'react';
import type * as BeyondHome from './beyond-home';

/** The library, the study board and the club, once they have loaded. They would hold up the first paint. */
export function useLater(): typeof BeyondHome | undefined {
  const [later, setLater] = useState<typeof BeyondHome>();
  useEffect(() => void import('./beyond-home').then(setLater), []);
  return later;
}
