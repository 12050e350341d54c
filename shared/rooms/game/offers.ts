import { opposite, type Side } from '../../rules/sides';
import { crossesOpenOffer, needsNoAnswer } from './allowed';
import { beginGame, concludeGame, nextGame } from './games';
import { takeBack } from './play';
import type { PlayersOffer } from './policy';
import { leave } from './seating';
import { isWhileStopped, openOffer, UNFINISHED, type Offer } from './state';
import { publish, silently, type Step } from './step';
import type { Table } from './table';

export type Answer = 'accept' | 'decline' | 'withdraw';

const STOPPED_WINDOW_MS = 60_000;

function carryOut(table: Table, { kind, by }: Pick<Offer, 'kind' | 'by'>): Step {
  switch (kind) {
    case 'draw':
      return concludeGame(table, { winner: null, reason: 'agreement' });
    case 'takeback':
      return takeBack(table, by);
    case 'pause':
      return publish({ ...table, pause: table.seats[opposite(by)]?.absentMs == null ? 'agreed' : 'courtesy' });
    case 'adjourn':
      return publish({ ...table, pause: 'agreed' });
    case 'void':
      return concludeGame(table, UNFINISHED);
    case 'resume':
      return publish({ ...table, pause: null });
    case 'rematch':
      return nextGame(table);
    case 'plain-game':
      return beginGame(table);
  }
}

function settle(table: Table, offer: Offer, fate: Offer['fate']): Table {
  const unaccepted = table.unaccepted.flatMap((made) => {
    if (made.id !== offer.id) return [made];
    return fate === 'accepted' ? [] : [{ ...made, fate }];
  });
  return { ...table, offer: { ...offer, fate }, unaccepted };
}

/** `you` are all the sides that its maker plays. */
export function makeOffer(table: Table, you: readonly Side[], by: Side, kind: PlayersOffer): Step {
  const open = openOffer(table);
  if (open && crossesOpenOffer(table, by, kind)) return carryOut(settle(table, open, 'accepted'), open);
  if (needsNoAnswer(table, you, kind)) return carryOut(open ? settle(table, open, 'lapsed') : table, { kind, by });

  const offer = { id: (table.offer?.id ?? 0) + 1, kind, by, fate: 'open' } as const;
  const counted = { ...offer, revision: table.revision, leftMs: isWhileStopped(kind) ? STOPPED_WINDOW_MS : null };
  return publish({ ...table, offer, unaccepted: [...table.unaccepted, counted] });
}

export function answerOffer(table: Table, answer: Answer): Step {
  const offer = openOffer(table);
  if (!offer) return silently(table);
  if (answer === 'accept') return carryOut(settle(table, offer, 'accepted'), offer);
  const asker = table.seats[offer.by];
  if (offer.kind === 'plain-game' && asker) return leave(table, asker.token, 'removed');
  return publish(settle(table, offer, answer === 'decline' ? 'declined' : 'withdrawn'));
}
