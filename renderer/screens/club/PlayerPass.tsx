import type { ReactNode } from 'react';
import { HALL_STRINGS } from '../../../shared/i18n/hall/languages';
import type { ClubPlace, HallNews } from '../../../shared/protocol/club';
import { Button } from '../../ui/Button';
import { useStrings } from '../../ui/settings';

interface PlayerPassProps {
  readonly player: NonNullable<ClubPlace['player']>;
  readonly event: NonNullable<HallNews['event']>;
  readonly onGiveUp: () => void;
}

/** Who this device is in the tournament, how its last round went, and what comes next. */
export function PlayerPass({ player: { id, name, code, game, isOut }, event, onGiveUp }: PlayerPassProps): ReactNode {
  const { terms, table } = useStrings();
  const text = useStrings(HALL_STRINGS).hall;
  const standing = event.entrants.find((entrant) => entrant.id === id);

  function describeGame(): string | undefined {
    if (!game) return undefined;
    const { round, opponent, side, result } = game;
    if (opponent === null) return text.bye(round);
    if (result === null) return undefined;
    const decided = (result === '1-0') === (side === 'red') ? table.youWon : table.youLost;
    const verdict = result === '0-0' ? text.notPlayed : result === '1/2-1/2' ? table.drawn : decided;
    return terms.labelled(text.against(round, opponent), verdict);
  }

  return (
    <section className="card pass">
      <div role="status">
        <h2>{text.youAre(name)}</h2>
        <p>{describeGame()}</p>
        {standing && event.round > 0 && <p>{text.placed(standing.place, standing.points)}</p>}
        {event.round < event.roundCount && <p>{isOut ? text.withdrawn : text.awaitRound}</p>}
      </div>
      <div>
        <p>
          {text.code} <code className="personal-code">{code}</code>
        </p>
        <p className="soft">{text.keepCode}</p>
      </div>
      {event.stage !== 'playing' && <Button onClick={onGiveUp}>{text.notMe}</Button>}
    </section>
  );
}
