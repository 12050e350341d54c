import { useEffect, useState } from 'react';
import type { Query, Row, Score, SearchPage } from '../../../shared/owner/library';
import { askLibrary, useLibraryStore } from '../../services/library';
import { inBackground } from '../../services/trouble';

const PAGE = 100;

export interface Rows {
  /** Missing until the library has answered. */
  readonly total: number | undefined;
  readonly score: Score | undefined;
  readonly at: (index: number) => Row | undefined;
}

interface Loaded extends SearchPage {
  readonly firstRow: number;
}

/** The games that match, around the one at the top of the screen. Old ones stay until the new ones have come. */
export function useRows(query: Query, topRow: number): Rows {
  const revision = useLibraryStore((store) => store.revision);
  const [loaded, setLoaded] = useState<Loaded>();
  const firstRow = Math.max(0, Math.floor(topRow / PAGE) - 1) * PAGE;
  useEffect(() => {
    let isWanted = true;
    inBackground(
      askLibrary('search', query, firstRow, 3 * PAGE).then((page) => isWanted && setLoaded({ ...page, firstRow })),
    );
    return () => void (isWanted = false);
  }, [query, firstRow, revision]);
  return { total: loaded?.total, score: loaded?.score, at: (index) => loaded?.rows[index - loaded.firstRow] };
}
