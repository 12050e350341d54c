// Entering the club's people in a tournament, and parting them into sections.
import type { ReactNode } from 'react';
import type { Tournament } from '../../../shared/club/tournament/tournament';
import { TEACHING_STRINGS } from '../../../shared/i18n/teaching/languages';
import type { ConsoleState } from '../../../shared/owner/club';
import { Button } from '../../ui/Button';
import { useStrings } from '../../ui/settings';
import { useOrders } from './orders';
import { classesOf, usePeople, usePlayersRatings } from './use-people';

interface EntriesProps {
  readonly club: ConsoleState;
  readonly tournament: Tournament;
}

export function FromPeople({ club }: Pick<EntriesProps, 'club'>): ReactNode {
  const text = useStrings(TEACHING_STRINGS).teaching;
  const order = useOrders();
  const entered = new Set(club.event?.people.map(([, person]) => person));
  const waiting = usePeople(club)?.people.filter(({ id, isListed }) => isListed && !entered.has(id)) ?? [];
  const groups = [
    [text.everyone, waiting],
    [text.entry.here, waiting.filter(({ id }) => club.guests.some(({ person }) => person === id))],
    ...classesOf(waiting).map((name) => [name, waiting.filter(({ note }) => note === name)] as const),
  ] as const;
  return (
    waiting.length > 0 && (
      <section className="card form" aria-label={text.entry.fromPeople}>
        <h2>{text.entry.fromPeople}</h2>
        <div className="options">
          {groups.map(
            ([label, people], at) =>
              people.length > 0 && (
                <Button
                  key={at}
                  onClick={() =>
                    order({
                      kind: 'enter',
                      players: people.map(({ id, name, note, rating }) => ({ person: id, name, note, rating })),
                    })
                  }
                >
                  {`${label} (${people.length})`}
                </Button>
              ),
          )}
        </div>
      </section>
    )
  );
}

const BANDS = 'ABCD';

export function Sections({ club, tournament: { players } }: EntriesProps): ReactNode {
  const text = useStrings(TEACHING_STRINGS).teaching.entry;
  const order = useOrders();
  const shownRating = usePlayersRatings(club);
  const ratingOf = (player: number): number => shownRating(player)?.value ?? 0;
  const ranked = [...players].sort((a, b) => ratingOf(b.id) - ratingOf(a.id));
  const part = (sectionOf: (player: (typeof players)[number], rank: number) => string): void =>
    order({ kind: 'sections', players: ranked.map((player, rank) => [player.id, sectionOf(player, rank)]) });
  // They are parted two at a time, so that only the last section can have a bye.
  const bandOf = (rank: number, count: number): string =>
    BANDS[Math.floor((Math.floor(rank / 2) * count) / Math.ceil(players.length / 2))]!;
  return (
    <section className="card form" aria-label={text.sections}>
      <h2>{text.sections}</h2>
      <p className="soft">{text.sectionsHint}</p>
      <div className="options">
        <Button onClick={() => part(() => '')}>{text.oneSection}</Button>
        {classesOf(players).length > 1 && <Button onClick={() => part(({ note }) => note)}>{text.byClass}</Button>}
        {[2, 3, 4]
          .filter((count) => players.length >= 2 * count)
          .map((count) => (
            <Button key={count} onClick={() => part((_, rank) => bandOf(rank, count))}>
              {text.byRating(count)}
            </Button>
          ))}
      </div>
    </section>
  );
}
