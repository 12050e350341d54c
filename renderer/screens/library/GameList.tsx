import { useVirtualizer } from '@tanstack/react-virtual';
import { Trash2 } from 'lucide-react';
import { useEffect, useRef, type ReactNode } from 'react';
import { STUDY_STRINGS } from '../../../shared/i18n/study/languages';
import type { Row } from '../../../shared/owner/library';
import { describeOpening } from '../../parts/opening-words';
import { describePlayers } from '../../parts/record-words';
import { useLibraryStore } from '../../services/library';
import { openGame } from '../../services/study';
import { inBackground } from '../../services/trouble';
import { useLanguage, useStrings } from '../../ui/settings';
import { Tool } from '../../ui/Tool';
import type { Rows } from './use-rows';

const ROW_REMS = 3.6;

interface GameListProps {
  readonly rows: Rows;
  readonly onTopRow: (index: number) => void;
  readonly onDelete: (row: Row) => void;
}

function GameRow({ row, onDelete }: { readonly row: Row; readonly onDelete: () => void }): ReactNode {
  const strings = useStrings(STUDY_STRINGS);
  const { library: text, results } = strings;
  const { id, red, black, title, event, date, result, plies } = row;
  const opening = describeOpening(row.opening, useLanguage());
  const headline = describePlayers(strings, { red, black }) || title || event || text.untitled;
  const details = [...new Set([title, event, date, text.moves(Math.ceil(plies / 2)), opening])].filter(
    (part) => part && part !== headline,
  );
  return (
    <>
      <button
        type="button"
        onClick={() => inBackground(openGame(id, row.mirroredFen ?? useLibraryStore.getState().query.fen))}
      >
        <span className="game-text">
          <strong>{headline}</strong>
          <span className="soft" title={opening}>
            {details.join(' · ')}
          </span>
        </span>
        {result !== '*' && <span className="soft">{results[result]}</span>}
      </button>
      <Tool icon={Trash2} word={strings.common.delete} label={text.delete(headline)} onClick={onDelete} />
    </>
  );
}

/** Only the rows in sight are on the page. */
export function GameList({ rows, onTopRow, onDelete }: GameListProps): ReactNode {
  const { library: text } = useStrings(STUDY_STRINGS);
  const scroller = useRef<HTMLDivElement>(null);
  const query = useLibraryStore((store) => store.query);
  const height = Math.round(ROW_REMS * parseFloat(getComputedStyle(document.documentElement).fontSize));
  // oxlint-disable-next-line react/incompatible-library -- that is about the React compiler, which is not used.
  const list = useVirtualizer({
    count: rows.total ?? 0,
    getScrollElement: () => scroller.current,
    estimateSize: () => height,
    overscan: 6,
    initialOffset: useLibraryStore.getState().scrollTop,
    onChange: ({ range }) => onTopRow(range?.startIndex ?? 0),
  });
  useEffect(() => list.measure(), [list, height]);
  useEffect(() => {
    scroller.current?.scrollTo(0, useLibraryStore.getState().scrollTop);
  }, [query]);

  return (
    <div
      className="card game-list"
      ref={scroller}
      onScroll={({ currentTarget }) => useLibraryStore.setState({ scrollTop: currentTarget.scrollTop })}
    >
      <ul aria-label={text.title} style={{ height: list.getTotalSize() }}>
        {list.getVirtualItems().map(({ index, start }) => {
          const row = rows.at(index);
          return (
            <li key={index} aria-posinset={index + 1} aria-setsize={rows.total} style={{ height, top: start }}>
              {row && <GameRow row={row} onDelete={() => onDelete(row)} />}
            </li>
          );
        })}
      </ul>
    </div>
  );
}
