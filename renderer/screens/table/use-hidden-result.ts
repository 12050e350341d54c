import { useState } from 'react';
import type { Connection } from '../../../shared/guest/visit';
import { openOffer, phaseOf, type TableView } from '../../../shared/rooms/game/state';
import { useIsCompact } from '../../parts/compact';

interface HiddenResult {
  readonly isHidden: boolean;
  /** Missing where the result leaves room for the moves, and while it carries an offer. */
  readonly hide: (() => void) | undefined;
  readonly show: () => void;
}

/** The result can be put away, until it has something new to say. */
export function useHiddenResult(table: TableView, connection: Connection): HiddenResult {
  const mayHide = useIsCompact() && !openOffer(table);
  const news = [table.gameId, phaseOf(table), table.offer?.id, connection.state].join();
  const [hiddenNews, setHiddenNews] = useState<string>();
  return {
    isHidden: mayHide && hiddenNews === news,
    hide: mayHide ? () => setHiddenNews(news) : undefined,
    show: () => setHiddenNews(undefined),
  };
}
