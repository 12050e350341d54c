import type { ReactNode } from 'react';
import type { NearbyGame } from '../../shared/owner/api';
import { useConsoleStrings } from '../console/strings';
import { useHallStrings } from '../hall/strings';
import { useAllStrings } from '../library/strings';
import { describeTerms } from '../terms/describe';
import { Button } from '../ui/Button';
import { useOwner } from './owner';

/** `gameId` names a saved game whose host is being looked for. */
export function NearbyGames({ gameId }: { readonly gameId?: string | undefined }): ReactNode {
  const strings = useAllStrings();
  const { nearby: text, waiting, join } = strings;
  const { hosting } = useConsoleStrings();
  const hall = useHallStrings();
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
              onClick={() => void api.join({ address: game.address, gameId })}
            >
              {actionFor(game)}
            </Button>
          </li>
        ))}
      </ul>
    </section>
  );
}
