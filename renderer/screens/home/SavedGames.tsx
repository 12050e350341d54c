import { X } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { OWNER_STRINGS } from '../../../shared/i18n/owner/languages';
import { STUDY_STRINGS } from '../../../shared/i18n/study/languages';
import type { ListenFailure, SavedGame } from '../../../shared/owner/api';
import { FenMiniature } from '../../board/Miniature';
import { ListenNotice } from '../../parts/ListenNotice';
import { useOwner } from '../../services/owner';
import { need } from '../../services/services';
import { Button } from '../../ui/Button';
import { Confirm } from '../../ui/Confirm';
import { IconButton } from '../../ui/IconButton';
import { useLanguage, useStrings } from '../../ui/settings';

export function SavedGames(): ReactNode {
  const strings = useStrings(STUDY_STRINGS, OWNER_STRINGS);
  const { saved, savedGame: text, side, home, confirm } = strings;
  const dates = new Intl.DateTimeFormat(useLanguage(), { dateStyle: 'medium' });
  const { api, state } = useOwner();
  const [failure, setFailure] = useState<ListenFailure | null>(null);
  const [abandoning, setAbandoning] = useState<SavedGame | null>(null);
  if (state.savedGames.length === 0) return null;

  const title = ({ venue, names, level }: SavedGame): string =>
    level
      ? strings.standIn.computer(level)
      : venue === 'this-screen'
        ? home.playHere
        : `${names.red || side.red} – ${names.black || side.black}`;
  const resume = (id: string): void => need('savedGames').resume(id, setFailure);

  return (
    <section className="listing">
      <h2>{saved.title}</h2>
      <ul className="card">
        {state.savedGames.map((game) => (
          <li key={game.id}>
            <FenMiniature fen={game.fen} />
            <div className="listing-text">
              <strong>{title(game)}</strong>
              <p className="soft">
                {saved.roles[game.venue === 'joined' ? 'joined' : game.venue === 'hosted' ? 'hosted' : 'here']} ·{' '}
                {saved.at(game.round, dates.format(new Date(`${game.date}T12:00`)))}
              </p>
            </div>
            <IconButton icon={X} label={text.giveUp} onClick={() => setAbandoning(game)} />
            <Button primary onClick={() => resume(game.id)}>
              {saved.continue}
            </Button>
          </li>
        ))}
      </ul>
      <ListenNotice failure={failure} />
      {abandoning && (
        <Confirm
          title={text.giveUp}
          body={
            abandoning.wouldResign
              ? text.resignBody
              : abandoning.venue === 'joined'
                ? text.joinedBody
                : confirm.leaveBody
          }
          action={abandoning.wouldResign ? strings.table.resign : strings.table.endGame}
          refusal={strings.common.cancel}
          onConfirm={() => void api.abandonGame(abandoning.id)}
          onClose={() => setAbandoning(null)}
        />
      )}
    </section>
  );
}
