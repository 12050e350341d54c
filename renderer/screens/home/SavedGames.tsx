import { useState, type ReactNode } from 'react';
import { OWNER_STRINGS } from '../../../shared/i18n/owner/languages';
import { STUDY_STRINGS } from '../../../shared/i18n/study/languages';
import type { ListenFailure, SavedGame } from '../../../shared/owner/api';
import { FenMiniature } from '../../board/Miniature';
import { Lead } from '../../parts/HomePage';
import { ListenNotice } from '../../parts/ListenNotice';
import { Row, Rows } from '../../parts/Rows';
import { need } from '../../services/services';
import { Button } from '../../ui/Button';
import { Confirm } from '../../ui/Confirm';
import { useLanguage, useStrings } from '../../ui/settings';
import { captionOfSaved } from './game-words';

interface SavedProps {
  readonly game: SavedGame;
}

function GiveUp({ game: { id, isStudy, wouldResign, venue } }: SavedProps): ReactNode {
  const { saved, savedGame: text, confirm, table } = useStrings(STUDY_STRINGS, OWNER_STRINGS);
  const [isAsking, setAsking] = useState(false);
  const cost = wouldResign ? text.resignBody : venue === 'joined' ? text.joinedBody : confirm.leaveBody;
  const question = isStudy
    ? { title: saved.putAway, body: saved.putAwayBody, action: saved.putAway }
    : { title: text.giveUp, body: cost, action: wouldResign ? table.resign : table.endGame };
  return (
    <>
      <Button quiet onClick={() => setAsking(true)}>
        {isStudy ? saved.putAway : saved.giveUp}
      </Button>
      {isAsking && (
        <Confirm {...question} onConfirm={() => need('savedGames').abandon(id)} onClose={() => setAsking(false)} />
      )}
    </>
  );
}

/** As Home's lead, or as a row. */
export function Saved({ game, leads = false }: SavedProps & { readonly leads?: boolean }): ReactNode {
  const strings = useStrings(STUDY_STRINGS, OWNER_STRINGS);
  const caption = captionOfSaved(strings, useLanguage(), game);
  const [failure, setFailure] = useState<ListenFailure | null>(null);
  const resume = (): void => need('savedGames').resume(game.id, setFailure);
  const board = <FenMiniature fen={game.fen} bottom={game.side} />;
  const ways = (
    <>
      <ListenNotice failure={failure} />
      <GiveUp game={game} />
      <Button primary={leads} onClick={resume}>
        {strings.saved.continue}
      </Button>
    </>
  );
  return leads ? (
    <Lead board={board} {...caption} onOpen={resume}>
      {ways}
    </Lead>
  ) : (
    <Row picture={board} {...caption}>
      {ways}
    </Row>
  );
}

export function SavedGames({ games }: { readonly games: readonly SavedGame[] }): ReactNode {
  const { saved } = useStrings(STUDY_STRINGS, OWNER_STRINGS);
  return (
    games.length > 0 && (
      <Rows title={saved.title}>
        {games.map((game) => (
          <Saved key={game.id} game={game} />
        ))}
      </Rows>
    )
  );
}
