import { useEffect, useState } from 'react';
import { afterPaint } from '../ui/time';
import type * as BeyondHome from './beyond-home';

/** The library, the study board and the club, once they have loaded. They would hold up the first paint. */
export function useLater(): typeof BeyondHome | undefined {
  const [later, setLater] = useState<typeof BeyondHome>();
  useEffect(() => afterPaint(() => void import('./beyond-home').then(setLater)), []);
  return later;
}

// What the user does in the moment before they have loaded waits for them, and is not lost.
export const chooseFiles: typeof BeyondHome.chooseFiles = (kind) =>
  void import('./beyond-home').then((later) => later.chooseFiles(kind));
export const importFiles: typeof BeyondHome.importFiles = (...given) =>
  void import('./beyond-home').then((later) => later.importFiles(...given));
export const takeText: typeof BeyondHome.takeText = (...given) =>
  void import('./beyond-home').then((later) => later.takeText(...given));
