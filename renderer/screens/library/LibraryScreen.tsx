import '../../parts/record.css';
import './library.css';
import { useMemo, useState, type ReactNode } from 'react';
import { LEARN_STRINGS } from '../../../shared/i18n/learn/languages';
import { OWNER_STRINGS } from '../../../shared/i18n/owner/languages';
import { STUDY_STRINGS } from '../../../shared/i18n/study/languages';
import type { Score, Selection } from '../../../shared/owner/library';
import { START } from '../../../shared/rules/position';
import { ExportDialog } from '../../parts/ExportDialog';
import { LeftBoard } from '../../parts/LeftBoard';
import { chooseFiles } from '../../services/importing';
import { LEARN, segmentOf } from '../../services/learning';
import {
  askLibrary,
  isFiltering,
  noteChange,
  restoreFromBin,
  useLibraryStore,
  withDatesRead,
} from '../../services/library';
import { beginStudy, editPosition, recordFrom } from '../../services/study';
import { inBackground } from '../../services/trouble';
import { Button } from '../../ui/Button';
import { Confirm } from '../../ui/Confirm';
import { goTo } from '../../ui/navigation';
import { Notice } from '../../ui/Notice';
import { Page } from '../../ui/Page';
import { useStrings } from '../../ui/settings';
import { BinDialog } from './BinDialog';
import { ExportsUnderWay } from './ExportsUnderWay';
import { Filters, PositionChip } from './Filters';
import { FindPuzzlesDialog } from './FindPuzzlesDialog';
import { GameList } from './GameList';
import { useRows } from './use-rows';

function percentOf({ wins, draws, losses }: Score): number {
  return Math.round((100 * (wins + draws / 2)) / (wins + draws + losses));
}

export function LibraryScreen(): ReactNode {
  const {
    library: text,
    search,
    bin,
    editor,
    toSolve,
    finding,
  } = useStrings(STUDY_STRINGS, OWNER_STRINGS, LEARN_STRINGS);
  const typed = useLibraryStore((store) => store.query);
  const query = useMemo(() => withDatesRead(typed), [typed]);
  const [topRow, setTopRow] = useState(0);
  const [dialog, setDialog] = useState<'export' | 'puzzles' | 'delete' | 'bin' | null>(null);
  const rows = useRows(query, topRow);
  const { total, score } = rows;
  const deleted = useLibraryStore(({ deletions }) => deletions.at(-1));

  async function remove(selection: Selection): Promise<void> {
    const deletion = await askLibrary('remove', selection);
    if (deletion) useLibraryStore.setState(({ deletions }) => ({ deletions: [...deletions, deletion] }));
    noteChange();
  }

  return (
    <Page title={text.title} className="library" isSection>
      <div className="toolbar">
        <Button primary onClick={() => chooseFiles('files')}>
          {text.open}
        </Button>
        <Button onClick={() => chooseFiles('folder')}>{text.folder}</Button>
        <Button onClick={() => inBackground(beginStudy(recordFrom(START)))}>{text.newBoard}</Button>
        <Button onClick={() => editPosition(START)}>{editor.title}</Button>
        <Button onClick={() => setDialog('bin')}>{bin.title}</Button>
      </div>
      <Filters query={typed} />
      <div className="toolbar">
        <strong role="status">{total === undefined ? text.loading : text.count(total)}</strong>
        {score && <span className="soft">{search.score(score.wins, score.draws, score.losses, percentOf(score))}</span>}
        <PositionChip query={typed} />
        {Boolean(total) && (
          <span className="list-actions">
            <button type="button" className="link-button" onClick={() => goTo(`${LEARN.set}/${segmentOf(query)}`)}>
              {toSolve.solveAll}
            </button>
            <button type="button" className="link-button" onClick={() => setDialog('puzzles')}>
              {finding.title}
            </button>
            <button type="button" className="link-button" onClick={() => setDialog('export')}>
              {text.exportAll}
            </button>
            <button type="button" className="link-button" onClick={() => setDialog('delete')}>
              {text.deleteAll}
            </button>
          </span>
        )}
      </div>
      {total === 0 && <p className="card form soft">{isFiltering(query) ? text.noMatch : text.empty}</p>}
      {Boolean(total) && (
        <GameList rows={rows} onTopRow={setTopRow} onDelete={({ id }) => inBackground(remove({ id }))} />
      )}
      <ExportsUnderWay />
      <LeftBoard />
      {deleted && (
        <Notice actions={<Button onClick={() => inBackground(restoreFromBin(deleted.token))}>{text.undo}</Button>}>
          {text.deleted(text.count(deleted.count))}
        </Notice>
      )}

      {dialog === 'bin' && <BinDialog onClose={() => setDialog(null)} />}
      {dialog === 'export' && (
        <ExportDialog what={{ query }} name={typed.player || typed.event || 'games'} onClose={() => setDialog(null)} />
      )}
      {dialog === 'puzzles' && (
        <FindPuzzlesDialog
          query={query}
          total={total ?? 0}
          name={typed.player || typed.event || ''}
          onClose={() => setDialog(null)}
        />
      )}
      {dialog === 'delete' && (
        <Confirm
          title={text.deleteTitle(text.count(total ?? 0))}
          body={text.deleteBody}
          action={text.deleteAll}
          onConfirm={() => inBackground(remove({ query }))}
          onClose={() => setDialog(null)}
        />
      )}
    </Page>
  );
}
