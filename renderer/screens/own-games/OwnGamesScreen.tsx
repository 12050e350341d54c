import './own-games.css';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { BROWSER_STRINGS } from '../../../shared/i18n/browser/languages';
import { OWNER_STRINGS } from '../../../shared/i18n/owner/languages';
import { STUDY_STRINGS } from '../../../shared/i18n/study/languages';
import type { Encoding } from '../../../shared/records/encoding';
import { START } from '../../../shared/rules/position';
import { LeftBoard } from '../../parts/LeftBoard';
import { Rows } from '../../parts/Rows';
import { deleteGame, refreshGames, restoreGame, storedGames } from '../../services/in-browser/games';
import type { GameListing } from '../../services/in-browser/stored-games';
import { beginStudy, editPosition, openGame, recordFrom } from '../../services/study';
import { inBackground } from '../../services/trouble';
import { Button } from '../../ui/Button';
import { Notice } from '../../ui/Notice';
import { Page } from '../../ui/Page';
import { useStrings } from '../../ui/settings';
import { today } from '../../ui/time';
import { BinDialog } from './BinDialog';
import { GameRow } from './GameRow';
import { OpenedFiles } from './OpenedFiles';
import { openFile, type OpenedFile } from './opening-files';
import { PasteDialog } from './PasteDialog';
import { SaveGamesDialog, type Saving } from './SaveGamesDialog';

const PAGE_LENGTH = 30;

/** Another tab may have changed the games while this one was out of sight. */
function useListing(): GameListing | null {
  useEffect(() => {
    const refresh = (): void => inBackground(refreshGames());
    refresh();
    window.addEventListener('focus', refresh);
    return () => window.removeEventListener('focus', refresh);
  }, []);
  return useStore(storedGames.listing);
}

/** The games of a device that has no library. */
export function OwnGamesScreen(): ReactNode {
  const strings = useStrings(STUDY_STRINGS, OWNER_STRINGS, BROWSER_STRINGS);
  const { browser: text, library, importing, editor, bin } = strings;
  const listing = useListing();
  const chooser = useRef<HTMLInputElement>(null);
  const [dialog, setDialog] = useState<'paste' | 'bin' | null>(null);
  const [saving, setSaving] = useState<Saving | null>(null);
  const [opened, setOpened] = useState<readonly OpenedFile[] | 'reading' | null>(null);
  const [deletions, setDeletions] = useState<readonly string[]>([]);
  const [length, setLength] = useState(PAGE_LENGTH);
  const games = listing?.games.filter(({ binned }) => !binned) ?? [];
  const binned = listing?.games.filter((game) => game.binned) ?? [];
  const undoable = deletions.filter((id) => binned.some((game) => game.id === id)).at(-1);

  async function open(files: readonly File[], encoding?: Encoding): Promise<void> {
    setOpened('reading');
    const outcomes: OpenedFile[] = [];
    try {
      for (const file of files) outcomes.push(await openFile(file, encoding));
    } finally {
      setOpened(outcomes);
    }
    const [only, another] = outcomes.flatMap(({ additions }) => additions);
    if (only && !another && outcomes.every(({ fault, warnings }) => !fault && warnings.length === 0))
      await openGame(only.id);
  }

  function remove(id: string): void {
    setDeletions([...deletions, id]);
    inBackground(deleteGame(id));
  }

  return (
    <Page title={strings.sections.games} className="own-games" isSection>
      <div className="own-games-ways">
        <Button primary onClick={() => inBackground(beginStudy(recordFrom(START)))}>
          {library.newBoard}
        </Button>
        <Button onClick={() => editPosition(START)}>{editor.title}</Button>
        <Button onClick={() => chooser.current?.click()}>{library.open}</Button>
        <Button onClick={() => setDialog('paste')}>{text.paste}</Button>
        <input
          ref={chooser}
          type="file"
          multiple
          hidden
          onChange={({ target }) => {
            inBackground(open(Array.from(target.files ?? [])));
            target.value = '';
          }}
        />
      </div>
      {opened === 'reading' && <Notice>{importing.title}</Notice>}
      {opened && opened !== 'reading' && <OpenedFiles files={opened} onClose={() => setOpened(null)} />}
      {listing?.refusal && <Notice warning>{text.refusals[listing.refusal]}</Notice>}
      {listing && listing.unreadable > 0 && <Notice warning>{text.unreadable(listing.unreadable)}</Notice>}
      <LeftBoard />
      {listing && games.length === 0 && <p className="card form soft">{text.noGames}</p>}
      {games.length > 0 && (
        <Rows title={library.count(games.length)}>
          {games.slice(0, length).map((game) => (
            <GameRow
              key={game.id}
              stored={game}
              isUnsaved={listing?.unsaved.includes(game) ?? false}
              onSave={(name) => setSaving({ games: [game], name })}
              onDelete={() => remove(game.id)}
            />
          ))}
        </Rows>
      )}
      {games.length > length && <Button onClick={() => setLength(length + PAGE_LENGTH)}>{text.showMore}</Button>}
      <div className="own-games-ways">
        <Button disabled={games.length === 0} onClick={() => setSaving({ games, name: `Chuhe ${today()}` })}>
          {text.saveAll}
        </Button>
        <Button onClick={() => setDialog('bin')}>{bin.title}</Button>
      </div>
      {games.length > 0 && <p className="soft">{text.keptHere}</p>}
      {undoable && (
        <div className="own-games-undo">
          <Notice actions={<Button onClick={() => inBackground(restoreGame(undoable))}>{library.undo}</Button>}>
            {library.deleted(library.count(1))}
          </Notice>
        </div>
      )}

      {dialog === 'bin' && <BinDialog games={binned} onClose={() => setDialog(null)} />}
      {dialog === 'paste' && (
        <PasteDialog
          onText={(pasted) => inBackground(open([new File([pasted], importing.pasted)], 'utf-8'))}
          onClose={() => setDialog(null)}
        />
      )}
      {saving && <SaveGamesDialog {...saving} onClose={() => setSaving(null)} />}
    </Page>
  );
}
