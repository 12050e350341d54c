import type { ReactNode } from 'react';
import { CONSOLE_STRINGS } from '../../shared/i18n/console/languages';
import { HALL_STRINGS } from '../../shared/i18n/hall/languages';
import { OWNER_STRINGS } from '../../shared/i18n/owner/languages';
import { STUDY_STRINGS } from '../../shared/i18n/study/languages';
import type { NearbyGame } from '../../shared/owner/api';
import { isOnNetwork } from '../../shared/owner/session';
import { Disc } from '../board/Disc';
import { afterLeaving } from '../services/leaving';
import { useOwner } from '../services/owner';
import { Button } from '../ui/Button';
import { useStrings } from '../ui/settings';
import { Row } from './Rows';
import { describeTerms } from './terms-words';

/** `gameId` names a saved game whose host is being looked for. */
export function NearbyRows({ gameId }: { readonly gameId?: string | undefined }): ReactNode {
  const strings = useStrings(STUDY_STRINGS, OWNER_STRINGS, CONSOLE_STRINGS, HALL_STRINGS);
  const { nearby: text, waiting, join, hall } = strings;
  const { hosting } = strings.console;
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
    return [...phrases, ...describeTerms(strings, terms, 2)].join(' · ');
  }

  function actionFor({ address, club, hasSeat }: NearbyGame): string {
    const keepsOurSeat = gameId !== undefined || state.savedGames.some((saved) => saved.address === address);
    return club ? hosting.enter : hasSeat || keepsOurSeat ? join.action : text.watch;
  }

  if (state.session && isOnNetwork(state.session)) return <Row hint={text.notLooking} />;
  if (!state.nearby)
    return (
      <Row hint={text.why}>
        <Button onClick={() => void api.allowLooking()}>{text.look}</Button>
      </Row>
    );
  if (state.nearby.length === 0)
    return <Row hint={navigator.userAgent.includes('Macintosh') ? `${text.none} ${text.onMac}` : text.none} />;
  return state.nearby.map((game) => (
    <Row
      key={game.id}
      picture={<Disc side="black" role={game.club ? 'advisor' : 'general'} />}
      title={<bdi>{game.name || (game.club ? hall.unnamed : game.address)}</bdi>}
      hint={game.name || game.club ? `${describe(game)} · ${game.address}` : describe(game)}
    >
      <Button
        primary={game.hasSeat && !game.club}
        onClick={() => afterLeaving(() => void api.join({ address: game.address, gameId }))}
      >
        {actionFor(game)}
      </Button>
    </Row>
  ));
}
