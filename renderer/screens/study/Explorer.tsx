import { useEffect, useMemo, useState, type ReactNode } from 'react';
import { STUDY_STRINGS } from '../../../shared/i18n/study/languages';
import { writeMove } from '../../../shared/notation/write';
import type { Explored } from '../../../shared/owner/library';
import { makeFen } from '../../../shared/rules/fen';
import { isLegal, type Position } from '../../../shared/rules/position';
import { ADDRESS } from '../../services/addresses';
import { askLibrary, isFiltering, setQuery, useLibraryStore, withDatesRead } from '../../services/library';
import { inBackground } from '../../services/trouble';
import { Button } from '../../ui/Button';
import { Checkbox } from '../../ui/Checkbox';
import { goTo } from '../../ui/navigation';
import { useNotation } from '../../ui/notation';
import { useStrings } from '../../ui/settings';
import { useOpenStudy } from './open-study';

const BARS = [
  ['1-0', 'wins'],
  ['1/2-1/2', 'draws'],
  ['0-1', 'losses'],
] as const;

function Tally({ games }: Pick<Explored, 'games'>): ReactNode {
  const { study } = useStrings(STUDY_STRINGS);
  const decided = games['1-0'] + games['1/2-1/2'] + games['0-1'];
  const label = study.tally(games['1-0'], games['1/2-1/2'], games['0-1']);
  return (
    <>
      <span className="soft">{decided + games['*']}</span>
      <span className="tally" role="img" aria-label={label} title={label}>
        {BARS.map(([result, name]) => (
          <span key={name} className={name} style={{ flexGrow: games[result] }}>
            {games[result] >= decided / 5 && games[result] > 0 && `${Math.round((100 * games[result]) / decided)}%`}
          </span>
        ))}
      </span>
    </>
  );
}

export function Explorer({ position }: { readonly position: Position }): ReactNode {
  const { study: text, library, search } = useStrings(STUDY_STRINGS);
  const notation = useNotation();
  const { playMove } = useOpenStudy();
  const fen = makeFen(position);
  const [found, setFound] = useState<{ readonly fen: string; readonly moves: readonly Explored[] }>();
  const { query, exploresSearch, joinsMirrors } = useLibraryStore();
  const canLimit = isFiltering({ ...withDatesRead(query), fen: undefined });
  const scope = useMemo(
    () => ({ ...(exploresSearch ? query : {}), withMirror: joinsMirrors }),
    [query, exploresSearch, joinsMirrors],
  );
  useEffect(
    () => inBackground(askLibrary('explore', fen, withDatesRead(scope)).then((moves) => setFound({ fen, moves }))),
    [fen, scope],
  );
  const moves = found?.fen === fen ? found.moves.filter((move) => isLegal(position, move)) : undefined;

  function findGames(): void {
    setQuery({ ...scope, fen });
    goTo(ADDRESS.games);
  }

  return (
    <div className="explorer">
      <ul aria-label={text.explorer}>
        {!found && <li className="soft">{library.loading}</li>}
        {moves?.length === 0 && <li className="soft">{text.noGames}</li>}
        {moves?.map((move) => (
          <li key={`${move.from} ${move.to}`}>
            <button type="button" onClick={() => playMove(move, true)}>
              <span>{writeMove(notation, position, move)}</span>
              <Tally games={move.games} />
            </button>
          </li>
        ))}
      </ul>
      <div className="toolbar">
        <Checkbox
          label={search.joinMirrors}
          checked={joinsMirrors}
          onChange={(checked) => useLibraryStore.setState({ joinsMirrors: checked })}
        />
        {canLimit && (
          <Checkbox
            label={search.onlySearch}
            checked={exploresSearch}
            onChange={(checked) => useLibraryStore.setState({ exploresSearch: checked })}
          />
        )}
      </div>
      <Button onClick={findGames}>{text.findGames}</Button>
    </div>
  );
}
