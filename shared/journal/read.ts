// Plays a journal back, and makes the most of one that is damaged.
import { makeIccs, parseIccs } from '../notation/iccs';
import { parseSnapshot } from '../protocol/snapshot';
import type { Loss } from '../records/loss';
import { err, ok, type Result } from '../result';
import { withAllowed } from '../rooms/game/allowed';
import { friendlyPolicy } from '../rooms/game/policy';
import { afterMove, afterTakeback, withSpent } from '../rooms/game/progress';
import { sit } from '../rooms/game/seating';
import type { TableView } from '../rooms/game/state';
import { openTable, type Table } from '../rooms/game/table';
import { DEFAULT_TERMS } from '../rooms/game/terms';
import { withMove } from '../rules/game';
import { legalMoves, type Move } from '../rules/position';
import { bySide, SIDES } from '../rules/sides';
import { readJsonLines } from './json-lines';
import {
  headerSchema,
  isTable,
  JOURNAL_VERSION,
  moveSchema,
  stateSchema,
  type Journalled,
  type MoveLine,
  type Secrets,
} from './lines';

export interface ReadJournal extends Journalled {
  /** The last line was cut short, as a crash leaves it. */
  readonly isTorn: boolean;
  /** Present if any other line could not be used, and empty if the rest made up for it. */
  readonly losses: readonly Loss[] | undefined;
}

/** A game that is played under another policy than its table's is never taken up again, so one policy serves for both. */
function withSecrets(view: TableView, { holders, charter: { chosenTerms, ...charter }, ...secrets }: Secrets): Table {
  const { you: _you, isHost: _isHost, mayDismiss: _mayDismiss, allowed: _allowed, ...state } = view;
  const seats = bySide((side) => {
    const [seat, holder] = [state.seats[side], holders[side]];
    return seat && holder && { ...seat, token: holder.token, role: holder.manner };
  });
  const chosen = { terms: chosenTerms, policy: state.policy };
  return { ...state, ...secrets, charter: { ...charter, chosen }, seats, watchers: [], chat: [] };
}

type Replayed = Pick<Journalled, 'origin' | 'kept'>;

function readState(entry: unknown): Replayed | undefined {
  const state = stateSchema.safeParse(entry).data;
  const view = state && parseSnapshot(state.table);
  return view && { origin: state.origin, kept: state.secrets ? withSecrets(view, state.secrets) : view };
}

function played(last: Replayed, move: Move | undefined, spentMs = 0): Replayed | undefined {
  const game = move && withMove(last.kept.game, move);
  return game && { ...last, kept: afterMove(withSpent(last.kept, spentMs), game) };
}

function follow(last: Replayed | undefined, { revision, move, spentMs }: MoveLine): Replayed | undefined {
  return last && revision === last.kept.revision + 1 ? played(last, parseIccs(move), spentMs) : undefined;
}

/** Makes up for one lost move, takeback or reopening, if only one of them fits the lines that follow. */
function bridge(last: Replayed, later: readonly MoveLine[]): Replayed | undefined {
  const [{ kept }, [next]] = [last, later];
  if (next?.revision !== kept.revision + 2) return undefined;
  const { position, plies } = kept.game;
  const steps = kept.outcome
    ? [{ ...last, kept: { ...kept, outcome: null, revision: kept.revision + 1 } }]
    : [
        ...legalMoves(position).flatMap((move) => played(last, move) ?? []),
        ...[1, 2]
          .filter((count) => count < plies.length)
          .map((count) => ({ ...last, kept: afterTakeback(kept, count) })),
      ];
  const [only, rival] = steps.filter((tried) =>
    next.after === undefined
      ? later.reduce(follow, tried) !== undefined
      : makeIccs(tried.kept.game.plies.at(-1)!) === next.after,
  );
  return rival ? undefined : only;
}

/** With no state left, moves from the usual start can still go on as a game on this screen. */
function unknownTable(gameId: string, { revision }: MoveLine): Replayed {
  const key = gameId.replace(/[^0-9a-z].*/, '') || '0';
  const chosen = { terms: DEFAULT_TERMS, policy: friendlyPolicy(DEFAULT_TERMS) };
  const empty = openTable(1, { key, chosen, unattended: false }, 0);
  const { table } = sit(empty, { token: key.padEnd(16, '0'), name: '', role: 'owner' }, SIDES);
  return {
    origin: { venue: 'this-screen' },
    kept: { ...table, gameId, revision: revision - 1, firstRevision: revision - 1 },
  };
}

const LINE_OPENING = /(?=\{"(?:origin|revision)":)/;

/** `today` and `gameId` stand in for a date and an id that have been lost. */
export function readJournal(
  text: string,
  { today, gameId }: { readonly today: string; readonly gameId: string },
): Result<ReadJournal, 'empty' | 'newer' | 'damaged'> {
  const { version, lines, isTorn } = readJsonLines(text, LINE_OPENING);
  const all = lines.map(({ value }) => value);
  if (version > JOURNAL_VERSION) return err('newer');
  if (text === '') return err('empty');
  const header = headerSchema.safeParse(all[0]).data;
  const entries = header ? all.slice(1) : all;
  const steps = entries.map((entry) => moveSchema.safeParse(entry).data);

  let last: Replayed | undefined;
  let isDamaged = !header;
  /** Since the last line that could be used. */
  let unused = { lines: 0, moves: 0 };
  for (const [at, entry] of entries.entries()) {
    const step = steps[at];
    let next = step ? follow(last, step) : readState(entry);
    isDamaged ||= !next;
    if (!next && step && last) {
      const end = steps.indexOf(undefined, at);
      next = follow(
        bridge(
          last,
          steps.slice(at, end < 0 ? undefined : end).flatMap((each) => each ?? []),
        ),
        step,
      );
    }
    unused = next
      ? { lines: 0, moves: 0 }
      : { lines: unused.lines + 1, moves: unused.moves + Number(step !== undefined) };
    last = next ?? last;
  }

  const moves = steps.flatMap((step) => step ?? []);
  const bare = last || !moves[0] ? undefined : moves.reduce(follow, unknownTable(gameId, moves[0]));
  const found = last ?? bare;
  if (!found) return err(isDamaged ? 'damaged' : 'empty');
  const { length: kept } = found.kept.game.plies;
  const tail: Loss =
    unused.moves > 0 ? { kind: 'moves', count: unused.lines, kept } : { kind: 'lines', count: unused.lines };
  const losses: Loss[] = bare ? [{ kind: 'table' }] : unused.lines > 0 ? [tail] : [];
  const latest = isTable(found.kept) ? found.kept : withAllowed(found.kept);
  return ok({ ...found, kept: latest, date: header?.date ?? today, isTorn, losses: isDamaged ? losses : undefined });
}
