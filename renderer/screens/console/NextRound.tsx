import { useState, type ReactNode } from 'react';
import { flawOf } from '../../../shared/club/tournament/draft';
import { upsetsSchedule } from '../../../shared/club/tournament/pairing';
import { outingsOf, pointsOf } from '../../../shared/club/tournament/standings';
import {
  labelsOf,
  playersIn,
  type PlayerId,
  type Round,
  type Tournament,
} from '../../../shared/club/tournament/tournament';
import { CONSOLE_STRINGS } from '../../../shared/i18n/console/languages';
import { HALL_STRINGS } from '../../../shared/i18n/hall/languages';
import type { ConsoleState } from '../../../shared/owner/club';
import { Button } from '../../ui/Button';
import { Notice } from '../../ui/Notice';
import { useStrings } from '../../ui/settings';
import { useOrders } from './orders';
import { Absence } from './Presence';
import { useAsking, useFriendliesWarning } from './use-asking';

interface NextRoundProps {
  readonly club: ConsoleState;
  readonly tournament: Tournament;
  readonly draft: Round;
}

/** A round that has been paired and can still be changed. */
export function NextRound({ club, tournament, draft }: NextRoundProps): ReactNode {
  const { rounds: text, print } = useStrings(CONSOLE_STRINGS).console;
  const { hall } = useStrings(HALL_STRINGS);
  const order = useOrders();
  const [ask, question] = useAsking();
  const warnOfFriendlies = useFriendliesWarning(club);
  const start = text.start(tournament.rounds.length + 1);
  const [held, setHeld] = useState<PlayerId>();
  const [labels, outings] = [labelsOf(tournament), outingsOf(tournament)];
  const flaws = draft.map((pairing) => flawOf(tournament, pairing));
  const isAsPaired = tournament.sincePairing === null || tournament.sincePairing === 'redone';
  const isSwiss = tournament.system === 'swiss';

  function choose(player: PlayerId): void {
    setHeld(held === undefined ? player : undefined);
    if (held !== undefined && held !== player) order({ kind: 'swap', one: held, other: player });
  }

  const seat = (player: PlayerId, side: string): ReactNode => (
    <div className={`seat ${side}`}>
      <button type="button" className="button" aria-pressed={held === player} onClick={() => choose(player)}>
        <bdi>{labels.get(player)}</bdi> <span className="soft">({pointsOf(outings.get(player)!)})</span>
      </button>
      <Absence club={club} player={player} />
    </div>
  );
  return (
    <>
      <div className="console-bar">
        <p className="soft">{text.swapHint}</p>
        <Button onClick={() => window.print()}>{print}</Button>
        <Button onClick={() => order({ kind: 'pair' })}>{text.pairAgain}</Button>
        <Button
          primary
          onClick={() =>
            ask(
              { kind: 'start' },
              { title: start, action: start, warnings: [warnOfFriendlies(draft.flatMap(playersIn))] },
            )
          }
        >
          {start}
        </Button>
      </div>
      {flaws.some(Boolean) && <Notice warning>{isAsPaired ? text.impossible : text.flawed}</Notice>}
      {tournament.sincePairing === 'redone' && <Notice>{text.redone}</Notice>}
      {question}
      {isSwiss && tournament.sincePairing === 'results' && <Notice warning>{text.stale}</Notice>}
      {!isSwiss && tournament.rounds.length === 0 && tournament.players.some(({ isOut }) => isOut) && (
        <Notice warning>{text.leftOut}</Notice>
      )}
      {upsetsSchedule(tournament, draft) && <Notice warning>{text.offSchedule}</Notice>}
      <ul className="card rows">
        {draft.map(({ red, black }, at) => {
          const name = black === null ? text.bye : hall.board(at + 1);
          return (
            <li key={at} className="pairing" aria-label={name}>
              <span className="soft number">{name}</span>
              {seat(red, black === null ? '' : 'red')}
              {black === null ? <div className="seat" /> : seat(black, 'black')}
              {flaws[at] && <strong className="flaw">{text.flaws[flaws[at]]}</strong>}
            </li>
          );
        })}
      </ul>
    </>
  );
}
