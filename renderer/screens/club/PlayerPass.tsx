// Who this device is, how its tournament is going, and the way to hand the device on.
import { useEffect, useState, type ReactNode } from 'react';
import { HALL_STRINGS } from '../../../shared/i18n/hall/languages';
import { PEOPLE_STRINGS } from '../../../shared/i18n/people/languages';
import type { ClubPlace, HallNews } from '../../../shared/protocol/club';
import type { Me, Roll } from '../../../shared/protocol/personal';
import { describeShown } from '../../parts/club-words';
import { PersonRecord } from '../../parts/PersonRecord';
import { askHost, usePersonal } from '../../services/personal';
import { sendRequest } from '../../services/visit';
import { Button } from '../../ui/Button';
import { Dialog } from '../../ui/Dialog';
import { useStrings } from '../../ui/settings';
import { NamePicker } from './NamePicker';

type Player = NonNullable<ClubPlace['player']>;
type ClubEvent = NonNullable<HallNews['event']>;

function useVerdict(): (game: Pick<Player['fixtures'][number], 'side' | 'result'>) => string {
  const { table, people } = useStrings(PEOPLE_STRINGS);
  return ({ side, result }) => {
    const decided = (result === '1-0') === (side === 'red') ? table.youWon : table.youLost;
    return result === '0-0' ? people.notPlayed : result === '1/2-1/2' ? table.drawn : decided;
  };
}

function InEvent({
  player: { id, game, isOut, fixtures },
  event,
}: {
  readonly player: Player;
  readonly event: ClubEvent;
}): ReactNode {
  const { terms, people: text } = useStrings(PEOPLE_STRINGS);
  const verdictOf = useVerdict();
  const standing = event.entrants.find((entrant) => entrant.id === id);
  return (
    <>
      {game?.opponent === null && <p>{text.bye(game.round)}</p>}
      {game?.opponent != null && game.result && (
        <p>{terms.labelled(text.against(game.round, game.opponent), verdictOf(game))}</p>
      )}
      {standing && event.round > 0 && <p>{text.placed(standing.place, standing.points)}</p>}
      {event.round < event.roundCount && fixtures.length === 0 && !event.isAnyOrder && (
        <p>{isOut ? text.withdrawn : text.awaitRound}</p>
      )}
    </>
  );
}

export function Fixtures({ fixtures }: Pick<Player, 'fixtures'>): ReactNode {
  const { hall, people: text, side: sides, waiting } = useStrings(HALL_STRINGS, PEOPLE_STRINGS);
  const verdictOf = useVerdict();
  return (
    <section className="card roll" aria-label={text.fixtures}>
      <h2>{text.fixtures}</h2>
      <ul>
        {fixtures.map(({ opponent, guest, side, result }) => (
          <li key={opponent}>
            <bdi>{opponent}</bdi>
            <span className="soft">
              {result ? verdictOf({ side, result }) : guest === null ? text.notHere : waiting.youPlay(sides[side])}
            </span>
            {!result && guest !== null && (
              <Button onClick={() => sendRequest({ kind: 'challenge', guest, terms: null, isFixture: true })}>
                {hall.challenge}
              </Button>
            )}
          </li>
        ))}
      </ul>
    </section>
  );
}

function OwnGames({ onClose }: { readonly onClose: () => void }): ReactNode {
  const text = useStrings(PEOPLE_STRINGS).people;
  const record = usePersonal((personal) => personal.record);
  useEffect(() => askHost({ kind: 'record' }), []);
  return (
    <Dialog title={text.myGames} className="wide" onClose={onClose}>
      {record && <PersonRecord record={record} />}
    </Dialog>
  );
}

interface PlayerPassProps {
  readonly me: Me;
  readonly roll: Roll;
  readonly player: Player | null;
  readonly event: ClubEvent | null;
}

export function PlayerPass({ me, roll, player, event }: PlayerPassProps): ReactNode {
  const { hall, people: text, terms } = useStrings(HALL_STRINGS, PEOPLE_STRINGS);
  const [dialog, setDialog] = useState<'change' | 'games'>();
  const close = (): void => setDialog(undefined);
  const { name, note, code, rating } = me.person!;
  return (
    <section className="card pass">
      <div role="status">
        <h2>{text.youAre(player?.name ?? name)}</h2>
        {rating && <p>{terms.labelled(text.rating, describeShown(rating))}</p>}
        {player && event && <InEvent player={player} event={event} />}
      </div>
      {code && (
        <div>
          <p>
            {hall.code} <code className="personal-code">{code}</code>
          </p>
          <p className="soft">{text.keepCode}</p>
        </div>
      )}
      <div className="pass-ways">
        {event?.isOpen && !player && (
          <Button primary onClick={() => sendRequest({ kind: 'enrol', name, note })}>
            {text.enrol}
          </Button>
        )}
        <Button onClick={() => setDialog('games')}>{text.myGames}</Button>
        <Button onClick={() => setDialog('change')}>{text.change}</Button>
        <Button quiet onClick={() => askHost({ kind: 'forget' })}>
          {text.notMe}
        </Button>
      </div>
      {dialog === 'games' && <OwnGames onClose={close} />}
      {dialog === 'change' && (
        <Dialog title={text.change} className="wide" onClose={close}>
          <NamePicker me={me} roll={roll} isEventOpen={false} />
        </Dialog>
      )}
    </section>
  );
}
