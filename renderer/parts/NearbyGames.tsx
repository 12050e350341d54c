import './listing.css';
import type { ReactNode } from 'react';
import { CONSOLE_STRINGS } from '../../shared/i18n/console/languages';
import { HALL_STRINGS } from '../../shared/i18n/hall/languages';
import { OWNER_STRINGS } from '../../shared/i18n/owner/languages';
import { STUDY_STRINGS } from '../../shared/i18n/study/languages';
import type { NearbyGame } from '../../shared/owner/api';
import { afterLeaving } from '../services/leaving';
import { useOwner } from '../services/owner';
import { Button } from '../ui/Button';
import { useStrings } from '../ui/settings';
import { describeTerms } from './terms-words';

/** `gameId` names a saved game whose host is being looked for. */
export function NearbyGames({ gameId }: { readonly gameId?: string | undefined }): ReactNode {
  const strings = useStrings(STUDY_STRINGS, OWNER_STRINGS);
  const { nearby: text, waiting, join } = strings;
  const { hosting } = useStrings(CONSOLE_STRINGS).console;
  const { hall } = useStrings(HALL_STRINGS);
  const { api, state } = useOwner();

  function describe({ hasSeat, needsCode, terms, club }: NearbyGame): string {
    const doing = club
      ? `${hosting.club} · ${hosting.tableCount(club.tables)}`
      : hasSeat
        ? waiting.title
        : text.playing;
    const phrases = [doing, ...(needsCode ? [text.needsCode] : [])];
    if (club) return [...phrases, ...(club.round > 0 ? [hall.round(club.round, club.roundCount)] : [])].join(' · ');
    // A guest takes the second chair.
    return [...phrases, ...(terms ? describeTerms(strings, terms, 2) : [])].join(' · ');
  }

  function actionFor({ address, club, hasSeat }: NearbyGame): string {
    const keepsOurSeat = gameId !== undefined || state.savedGames.some((saved) => saved.address === address);
    return club ? hosting.enter : hasSeat || keepsOurSeat ? join.action : text.watch;
  }

  return (
    <section className="listing" aria-label={text.title}>
      <h2>{text.title}</h2>
      <ul className="card" aria-live="polite">
        {!state.nearby && (
          <li>
            <p className="listing-text soft">{text.why}</p>
            <Button onClick={() => void api.allowLooking()}>{text.look}</Button>
          </li>
        )}
        {state.nearby?.length === 0 && (
          <li>
            <p className="listing-text soft">
              {text.none} {navigator.userAgent.includes('Macintosh') && text.onMac}
            </p>
          </li>
        )}
        {state.nearby?.map((game) => (
          <li key={game.id}>
            <div className="listing-text">
              <strong>
                <bdi>{game.name || (game.club && hall.unnamed)}</bdi>
              </strong>{' '}
              <span className="soft">{game.address}</span>
              <p className="soft">{describe(game)}</p>
            </div>
            <Button
              primary={game.hasSeat && !game.club}
              onClick={() => afterLeaving(() => void api.join({ address: game.address, gameId }))}
            >
              {actionFor(game)}
            </Button>
          </li>
        ))}
      </ul>
    </section>
  );
}
