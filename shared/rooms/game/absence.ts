// A player whose link has gone, and what the one who is left may do about it.
import { endGame } from './games';
import { lapsed } from './progress';
import { leave, resignerBy, stopperOf } from './seating';
import { absentSide, isUnderWay, phaseOf, resignationOf } from './state';
import { andThen, publish, silently, type Step } from './step';
import { dismissibleBy, playersAt, withPlayer, withSeats, type Table, type Token } from './table';

/** A link has closed without a word. The seat is kept wherever its player could come back to something. */
export function disconnect(table: Table, token: Token): Step {
  if (phaseOf(table) === 'waiting' || table.policy.seats === 'lost') return leave(table, token, 'disconnected');
  // An offer from someone who has gone could be accepted behind their back.
  const isTheirs = table.offer !== null && table.seats[table.offer.by]?.token === token;
  const away = { ...withPlayer(table, token, { absentMs: 0 }), offer: isTheirs ? lapsed(table) : table.offer };
  // When everyone goes at once, the fault is more likely the host's than theirs.
  const isEmpty = playersAt(away).every(({ absentMs }) => absentMs !== null);
  return publish(isEmpty ? adjourned(away) : away);
}

export function comeBack(table: Table, token: Token, name: string): Step {
  const seated = withPlayer(table, token, { name, absentMs: null });
  const back = seated.stoppedBy && !absentSide(seated) ? { ...seated, stoppedBy: undefined } : seated;
  return publish(
    back.pause === 'agreed' || back.pause === 'organiser' || absentSide(back) ? back : { ...back, pause: null },
  );
}

/** The game stands still until both players are present. An agreed pause outlasts that. */
export function adjourned(table: Table): Table {
  if (!isUnderWay(table) || table.pause === 'organiser') return table;
  // Two at one screen are present as soon as it is on, so they must say when they are ready for the clock.
  const waitsForWord = table.pause === 'agreed' || (table.clock !== null && playersAt(table).length === 1);
  return { ...table, pause: waitsForWord ? 'agreed' : 'adjourned', offer: lapsed(table) };
}

/** The table as its host stops. Under an agreed pause, only the empty seats can show that it is adjourned. */
export function shelved(table: Table): Table {
  return adjourned(table.pause === 'agreed' ? withSeats(table, (seat) => ({ ...seat, absentMs: 0 })) : table);
}

/** The table as it is taken up again after its host has stopped: nobody is here yet, and no time has passed. */
export function reopened(table: Table, now: number): Table {
  return adjourned({
    ...withSeats(table, (seat) => ({ ...seat, absentMs: 0 })),
    asOf: now,
    offer: null,
    stoppedBy: stopperOf(table),
  });
}

export function dismiss(table: Table, token: Token): Step {
  const opponent = dismissibleBy(table, token);
  if (!opponent) return silently(table);
  // Or a host who is losing could walk out without leaving its seat.
  const resigner = table.policy.dismissal === 'resigns' ? resignerBy(table, token) : undefined;
  const settled = resigner ? endGame(table, resignationOf(resigner)) : silently(table);
  return andThen(settled, (rest) =>
    leave(rest, opponent.token, opponent.absentMs === null ? 'removed' : 'disconnected'),
  );
}
