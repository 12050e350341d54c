import { Decoder } from '../../shared/protocol/decode';
import { encode } from '../../shared/protocol/encode';
import { WireLink } from '../../shared/protocol/wire-link';
import { journalLine } from '../../shared/records/journal';
import { legalMoves } from '../../shared/rules/position';
import { SIDES } from '../../shared/rules/sides';
import type { Table } from '../../shared/table/table';
import { DEFAULT_TERMS } from '../../shared/table/terms';
import { ClassicAdapter } from '../net/classic-adapter';
import { systemTime } from '../system';
import { Hall } from './hall';

const PLIES = 400;

/**
 * Plays a game in memory, so that V8 has compiled a move's path before the first guest comes. Real moves are too few
 * and far between for that, and each would pay for being interpreted from cold caches.
 */
export function rehearse(): void {
  let table: Table | undefined;
  const keeper = {
    keep(next: Table): void {
      journalLine(table, next, { venue: 'unattended' });
      table = next;
    },
    shelve: (): void => undefined,
    finish: (): void => undefined,
  };
  const hall = new Hall({ pairing: DEFAULT_TERMS, time: systemTime, newKeeper: () => keeper });
  const mouths = SIDES.map(() => {
    const mouth = { say: (_bytes: Uint8Array): void => undefined };
    const stream = {
      write: (): void => undefined,
      end: (): void => undefined,
      listen: (receive: typeof mouth.say): void => void (mouth.say = receive),
    };
    new ClassicAdapter(new WireLink(stream, new Decoder('guest')), {
      manner: 'classic',
      onExtension: () => undefined,
    }).enter(hall);
    return mouth;
  });

  for (let ply = 0; table && ply < PLIES; ply++) {
    const { position } = table.game;
    const moves = legalMoves(position);
    const { from, to } = moves[(ply * 7) % moves.length]!;
    const chair = table.seats[position.turn]?.chair ?? 1;
    mouths[chair - 1]?.say(encode({ kind: 'move', piece: position.board[from]!, to }));
  }
  hall.close();
}
