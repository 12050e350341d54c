import { err, ok } from '../../result';
import { opposite, type Side } from '../../rules/sides';
import { beginGame, concludeGame, nextGame } from './games';
import { takeBack } from './play';
import { leave } from './seating';
import {
  isClockRunning,
  isUnderWay,
  openOffer,
  phaseOf,
  pliesToTakeBack,
  UNFINISHED,
  type Offer,
  type OfferKind,
} from './state';
import { publish, type Step, type Verdict } from './step';
import type { Table } from './table';
import { isPlain } from './terms';

export type Answer = 'accept' | 'decline' | 'withdraw';

/** A player may have this many offers come to nothing in a game, and after that one in every so many plies. */
const FREE_OFFERS = 3;
const PLIES_BETWEEN_OFFERS = 10;

function makesSense(table: Table, side: Side, kind: OfferKind): boolean {
  if (phaseOf(table) !== (kind === 'rematch' ? 'over' : 'playing')) return false;
  if (kind === 'pause') return isClockRunning(table);
  if (kind === 'adjourn') return isUnderWay(table) && (table.pause === null || table.pause === 'courtesy');
  if (kind === 'void') return isUnderWay(table);
  if (kind === 'resume') return table.pause === 'agreed';
  return kind !== 'takeback' || pliesToTakeBack(table, side) > 0;
}

function isAllowed({ terms, game }: Table, side: Side, kind: OfferKind): boolean {
  if (terms.event) return kind === 'draw';
  if (kind === 'rematch') return true;
  // The undo packet is all that a classic peer understands, and it belongs to the side to move.
  if (isPlain(terms)) return kind === 'takeback' && game.position.turn === side;
  return kind !== 'takeback' || terms.takebacks !== 'off';
}

/** A game that has stopped has no plies to wait out, so offers to set it going are limited by the minute instead. */
const STOPPED_WINDOW_MS = 60_000;

function isWhileStopped(kind: OfferKind): boolean {
  return kind === 'rematch' || kind === 'resume';
}

/** The offers that still count against their makers. */
function stillCounting({ unaccepted, asOf }: Table): Table['unaccepted'] {
  return unaccepted.filter((offer) => !isWhileStopped(offer.kind) || asOf - offer.asOf < STOPPED_WINDOW_MS);
}

function wouldPester(table: Table, side: Side, kind: OfferKind): boolean {
  const { revision } = table;
  const earlier = stillCounting(table).filter(
    (offer) => offer.by === side && isWhileStopped(offer.kind) === isWhileStopped(kind),
  );
  const wasJustDeclined = earlier.some(
    (offer) => offer.kind === kind && offer.revision === revision && offer.fate === 'declined',
  );
  return (
    wasJustDeclined || (earlier.length >= FREE_OFFERS && revision < earlier.at(-1)!.revision + PLIES_BETWEEN_OFFERS)
  );
}

function needsNoAnswer({ seats, terms }: Table, side: Side, kind: OfferKind): boolean {
  const other = seats[opposite(side)];
  if (other?.token === seats[side]?.token) return true;
  if (kind === 'takeback') return terms.takebacks === 'free';
  if (kind === 'pause') return other?.absentMs != null;
  return kind === 'rematch' && other?.manner === 'classic';
}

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

export function makeOffer(table: Table, side: Side, kind: OfferKind): Verdict {
  if (!makesSense(table, side, kind))
    return err(kind === 'takeback' && phaseOf(table) === 'playing' ? 'nothing-to-undo' : 'not-now');
  if (!isAllowed(table, side, kind))
    return err(isPlain(table.terms) && kind === 'takeback' ? 'not-your-turn' : 'not-allowed');

  const open = openOffer(table);
  // Two who ask for the same thing have agreed, except that each wants a different move back.
  const crosses = open?.kind === kind && open.by !== side && kind !== 'takeback';
  if (crosses) return ok(carryOut(settle(table, open, 'accepted'), open));
  if (needsNoAnswer(table, side, kind)) {
    return ok(carryOut(open ? settle(table, open, 'lapsed') : table, { kind, by: side }));
  }
  if (open) return err('offer-open');
  if (wouldPester(table, side, kind)) return err('too-soon');

  const offer = { id: (table.offer?.id ?? 0) + 1, kind, by: side, fate: 'open' } as const;
  return ok(
    publish({
      ...table,
      offer,
      unaccepted: [...stillCounting(table), { ...offer, revision: table.revision, asOf: table.asOf }],
    }),
  );
}

/** Whichever answer comes first settles the offer, and any other is refused. */
export function answerOffer(table: Table, side: Side, id: number, answer: Answer): Verdict {
  const offer = openOffer(table);
  if (offer?.id !== id) return err('offer-gone');
  if ((offer.by === side) !== (answer === 'withdraw')) return err('not-allowed');
  if (answer === 'accept') return ok(carryOut(settle(table, offer, 'accepted'), offer));
  const asker = table.seats[offer.by];
  if (offer.kind === 'plain-game' && asker) return ok(leave(table, asker.token, 'removed'));
  return ok(publish(settle(table, offer, answer === 'decline' ? 'declined' : 'withdrawn')));
}
