import { useEffect, useRef, useState, type ReactNode } from 'react';
import { OWNER_STRINGS } from '../../../shared/i18n/owner/languages';
import { STUDY_STRINGS } from '../../../shared/i18n/study/languages';
import type { BinItem } from '../../../shared/owner/library';
import { askLibrary, forgetDeletions, restoreFromBin, useLibraryStore } from '../../services/library';
import { inBackground } from '../../services/trouble';
import { Button } from '../../ui/Button';
import { Confirm } from '../../ui/Confirm';
import { Dialog } from '../../ui/Dialog';
import { useLanguage, useStrings } from '../../ui/settings';

const SHOWN_AT_FIRST = 100;

function BinRow({ item, onRestore }: { readonly item: BinItem; readonly onRestore: () => void }): ReactNode {
  const { bin: text, library } = useStrings(STUDY_STRINGS, OWNER_STRINGS);
  const language = useLanguage();
  const name = item.name || library.untitled;
  const size = (item.bytes / 1e6).toLocaleString(language, {
    style: 'unit',
    unit: 'megabyte',
    maximumFractionDigits: 1,
  });
  const details = [
    text.kinds[item.kind],
    item.count === undefined ? size : library.count(item.count),
    new Date(item.time).toLocaleString(language, { dateStyle: 'medium', timeStyle: 'short' }),
  ];
  return (
    <li>
      <span className="game-text">
        <strong>{name}</strong>
        <span className="soft">{details.join(' · ')}</span>
      </span>
      <Button aria-label={text.restoreNamed(name)} onClick={onRestore}>
        {text.restore}
      </Button>
    </li>
  );
}

export function BinDialog({ onClose }: { readonly onClose: () => void }): ReactNode {
  const { bin: text, library } = useStrings(STUDY_STRINGS, OWNER_STRINGS);
  const revision = useLibraryStore((store) => store.revision);
  const [items, setItems] = useState<readonly BinItem[]>();
  const [shown, setShown] = useState(SHOWN_AT_FIRST);
  const [isAsking, setAsking] = useState(false);
  const list = useRef<HTMLDivElement>(null);
  useEffect(() => inBackground(askLibrary('binItems').then(setItems)), [revision]);

  /** The button that was pressed is about to go, and the keyboard must stay in the dialog. */
  function act(work: Promise<unknown>): void {
    list.current?.focus();
    inBackground(work);
  }

  function empty(): void {
    const tokens = items?.map(({ token }) => token) ?? [];
    act(askLibrary('emptyBin', tokens).then(() => forgetDeletions(tokens)));
  }

  return (
    <Dialog title={text.title} className="wide" onClose={onClose}>
      <p className="soft">{text.hint}</p>
      <div className="bin-list" ref={list} tabIndex={0} role="group" aria-label={text.title}>
        {!items?.length && <p role="status">{items ? text.isEmpty : library.loading}</p>}
        <ul>
          {items?.slice(0, shown).map((item) => (
            <BinRow key={item.token} item={item} onRestore={() => act(restoreFromBin(item.token))} />
          ))}
        </ul>
      </div>
      {items && items.length > 0 && (
        <div className="buttons">
          {items.length > shown && (
            <Button onClick={() => (list.current?.focus(), setShown(items.length))}>{text.showAll}</Button>
          )}
          <Button onClick={() => setAsking(true)}>{text.empty}</Button>
        </div>
      )}
      {isAsking && (
        <Confirm
          title={text.emptyTitle}
          body={text.emptyBody}
          action={text.emptyNow}
          onConfirm={empty}
          onClose={() => setAsking(false)}
        />
      )}
    </Dialog>
  );
}
