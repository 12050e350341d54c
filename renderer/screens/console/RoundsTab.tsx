import { Undo2 } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import {
  BOARD_RESULTS,
  isInAnyOrder,
  isPending,
  labelsOf,
  pendingIn,
  playersIn,
  stageOf,
  type BoardResult,
  type Tournament,
} from '../../../shared/club/tournament/tournament';
import { CONSOLE_STRINGS } from '../../../shared/i18n/console/languages';
import { HALL_STRINGS } from '../../../shared/i18n/hall/languages';
import { TEACHING_STRINGS } from '../../../shared/i18n/teaching/languages';
import type { ConsoleState } from '../../../shared/owner/club';
import { SIDES } from '../../../shared/rules/sides';
import { SCORES } from '../../parts/club-words';
import { Button } from '../../ui/Button';
import { Choice } from '../../ui/Choice';
import { useStrings } from '../../ui/settings';
import { Tool } from '../../ui/Tool';
import { NextRound } from './NextRound';
import { useOrders } from './orders';
import { Absence } from './Presence';
import { TableTools } from './TableTools';
import { useAsking, useFriendliesWarning } from './use-asking';

interface RoundsTabProps {
  readonly club: ConsoleState;
  readonly tournament: Tournament;
}

function StartedRound({ club, tournament, round }: RoundsTabProps & { readonly round: number }): ReactNode {
  const { terms } = useStrings();
  const text = useStrings(CONSOLE_STRINGS).console.rounds;
  const { hall } = useStrings(HALL_STRINGS);
  const [ask, question] = useAsking();
  const warnOfFriendlies = useFriendliesWarning(club);
  const isLatest = round === tournament.rounds.length;
  const labels = labelsOf(tournament);
  const tables = isLatest ? club.tables.filter(({ isEvent }) => isEvent) : [];
  return (
    <ul className="card rows">
      {tournament.rounds[round - 1]!.map((pairing, at) => {
        const board = at + 1;
        if (pairing.black === null && isInAnyOrder(tournament)) return null;
        const name =
          pairing.black === null ? text.bye : isInAnyOrder(tournament) ? `${round}.${board}` : hall.board(board);
        const table = tables.find(({ number }) => number === board);
        const isInUse = table?.isPlaying && (table.isUnderWay || SIDES.some((side) => !table.seats[side]?.isAbsent));
        const give = (result: BoardResult): void =>
          ask(
            { kind: 'result', round, board, result },
            {
              title: name,
              action: terms.labelled(text.results[result], SCORES[result]),
              warnings: [isInUse && text.endBody],
            },
          );
        const clear = (): void =>
          ask(
            { kind: 'reopen', round, board },
            {
              title: name,
              action: text.clear,
              warnings: [warnOfFriendlies(playersIn(pairing)), tournament.draft && text.dropsDraft],
            },
          );
        return (
          <li key={board} className="pairing" aria-label={name}>
            <span className="soft number">{name}</span>
            {SIDES.map((side) => (
              <div key={side} className={pairing.black === null ? 'seat' : `seat ${side}`}>
                <bdi>{labels.get(pairing[side] ?? 0)}</bdi>
                {isPending(pairing) && !isInAnyOrder(tournament) && <Absence club={club} player={pairing[side]!} />}
              </div>
            ))}
            <div className="results">
              {pairing.black !== null &&
                BOARD_RESULTS.map((result) => (
                  <button
                    key={result}
                    type="button"
                    className="button"
                    aria-label={`${SCORES[result]} ${text.results[result]}`}
                    aria-pressed={result === pairing.result}
                    title={text.results[result]}
                    onClick={() => give(result)}
                  >
                    {SCORES[result]}
                  </button>
                ))}
            </div>
            <div className="row-tools">
              {table && <TableTools club={club} table={table} />}
              {(isInAnyOrder(tournament) ? pairing.result : isLatest && club.event?.clearable.includes(board)) && (
                <Tool icon={Undo2} word={text.clear} onClick={clear} />
              )}
            </div>
          </li>
        );
      })}
      {question}
    </ul>
  );
}

/** Every game at once, since none waits for another. */
function AllGames(props: RoundsTabProps): ReactNode {
  const {
    console: { rounds: text, print },
    teaching,
  } = useStrings(CONSOLE_STRINGS, TEACHING_STRINGS);
  const order = useOrders();
  const { rounds } = props.tournament;
  const pending = pendingIn(props.tournament).length;
  return (
    <>
      <div className="console-bar">
        <p className="soft" role="status">
          {rounds.length === 0 ? teaching.entry.anyOrder : pending > 0 ? text.pending(pending) : text.over}
        </p>
        {rounds.length > 0 ? (
          <Button onClick={() => window.print()}>{print}</Button>
        ) : (
          <Button primary onClick={() => order({ kind: 'pair' }, () => order({ kind: 'start' }))}>
            {teaching.entry.begin}
          </Button>
        )}
      </div>
      {rounds.map((_, at) => (
        <StartedRound key={at} {...props} round={at + 1} />
      ))}
    </>
  );
}

export function RoundsTab(props: RoundsTabProps): ReactNode {
  return isInAnyOrder(props.tournament) ? <AllGames {...props} /> : <RoundByRound {...props} />;
}

function RoundByRound(props: RoundsTabProps): ReactNode {
  const { rounds: text, print } = useStrings(CONSOLE_STRINGS).console;
  const order = useOrders();
  const { tournament } = props;
  const { rounds, draft } = tournament;
  const latest = rounds.length + Number(draft !== null);
  const [earlier, setEarlier] = useState<number>();
  const round = earlier ?? latest;
  const stage = stageOf(tournament);
  const pending = rounds.at(-1)?.filter(isPending).length ?? 0;
  return (
    <>
      {latest > 1 && (
        <Choice
          className="screen-only"
          label={text.shown}
          value={String(round)}
          options={Array.from({ length: latest }, (_, at) => String(at + 1))}
          show={String}
          onChange={(chosen) => setEarlier(Number(chosen) === latest ? undefined : Number(chosen))}
        />
      )}
      {round > 0 && <h2>{text.round(round)}</h2>}
      {draft && round === latest ? (
        <NextRound {...props} draft={draft} />
      ) : (
        <>
          <div className="console-bar">
            <p className="soft" role="status">
              {stage === 'playing' ? text.pending(pending) : stage === 'finished' && text.over}
            </p>
            {props.club.event?.mayTakeBack && round === latest && (
              <Button onClick={() => order({ kind: 'take-back', round })}>{text.takeBack(round)}</Button>
            )}
            {round > 0 && <Button onClick={() => window.print()}>{print}</Button>}
            {stage === 'between' && !draft && (
              <Button primary onClick={() => order({ kind: 'pair' }, () => setEarlier(undefined))}>
                {text.pair(latest + 1)}
              </Button>
            )}
          </div>
          {round > 0 && <StartedRound {...props} round={round} />}
        </>
      )}
    </>
  );
}
