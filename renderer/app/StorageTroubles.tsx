// What a browser says when it could not keep something. Play goes on beneath it.
import { useEffect, useState, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { BROWSER_STRINGS } from '../../shared/i18n/browser/languages';
import { STUDY_STRINGS } from '../../shared/i18n/study/languages';
import { recordOfTable } from '../../shared/journal/played';
import { makePgn } from '../../shared/records/write-pgn';
import { storedGames } from '../services/in-browser/games';
import { storedProgress } from '../services/in-browser/progress';
import { useTrouble } from '../services/trouble';
import { Button } from '../ui/Button';
import { download, PGN_TYPE } from '../ui/download';
import { Notice } from '../ui/Notice';
import { useStrings } from '../ui/settings';
import { today } from '../ui/time';
import { journals, useJournalTrouble } from './hot-seat';

function saveUnsaved(): void {
  const games = storedGames.listing.getState()?.unsaved ?? [];
  const underWay = journals.unsaved().filter(({ kept }) => !games.some(({ id }) => id === kept.gameId));
  const texts = [
    ...underWay.map(({ kept, date }) => makePgn(recordOfTable(kept, date))),
    ...games.map(({ pgn }) => pgn),
  ];
  download(`${today()}.pgn`, texts.join('\n'), PGN_TYPE);
}

function holdPage(event: BeforeUnloadEvent): void {
  event.preventDefault();
}

export function StorageTroubles(): ReactNode {
  const { browser: text, library, common, table } = useStrings(STUDY_STRINGS, BROWSER_STRINGS);
  const listing = useStore(storedGames.listing);
  const { refusal: journalRefusal, isTaken } = useJournalTrouble();
  const trouble = useTrouble();
  const ofProgress = useStore(storedProgress.trouble);
  const [progressTold, setProgressTold] = useState<typeof ofProgress>(null);
  const progress = ofProgress === progressTold ? null : ofProgress;
  const unsaved = listing?.unsaved.map(({ id }) => id) ?? [];
  const refusal = (unsaved.length > 0 ? listing?.refusal : null) ?? journalRefusal;
  // It speaks again for each further game, and not for each move.
  const matter = refusal && [refusal, ...unsaved].join();
  const [dismissed, setDismissed] = useState<string | null>(null);
  if (!matter && dismissed) setDismissed(null);
  useEffect(() => {
    if (refusal) window.addEventListener('beforeunload', holdPage);
    return () => window.removeEventListener('beforeunload', holdPage);
  }, [refusal]);
  const untold = matter === dismissed ? null : refusal;
  if (!untold && !isTaken && !trouble && !progress) return null;

  function dismiss(): void {
    setDismissed(matter);
    setProgressTold(ofProgress);
    useTrouble.setState(null, true);
    useJournalTrouble.setState({ isTaken: false });
  }

  const actions = (
    <>
      {untold && <Button onClick={saveUnsaved}>{table.download}</Button>}
      <Button onClick={dismiss}>{common.close}</Button>
    </>
  );
  return (
    <div className="problems">
      <Notice warning actions={actions}>
        {untold && <p>{`${text.refusals[untold]} ${text.atRisk}`}</p>}
        {isTaken && <p>{text.taken}</p>}
        {progress && <p>{text.progress[progress]}</p>}
        {trouble && <p>{library[trouble]}</p>}
      </Notice>
    </div>
  );
}
