// Names an opening by which moves each side has made early on, in whatever order and on whichever wing.
import { makeIccs } from '../notation/iccs';
import { hashOf } from '../rules/hash';
import { mirrorMove } from '../rules/mirror';
import { START, type Move, type Position } from '../rules/position';
import { ECCO } from './ecco';

interface Need {
  readonly oneOf: readonly string[];
  readonly rounds: number;
}

interface Kind {
  readonly code: string;
  readonly needs: readonly Need[];
  /** The one that outranks the others first. */
  readonly narrower: Kind[];
}

/** No later move bears on a name. */
export const NAMING_PLIES = 20;

function readKinds(): Kind {
  const path: Kind[] = [{ code: 'A00', needs: [], narrower: [] }];
  for (const line of ECCO.trim().split('\n')) {
    const [code = '', ...words] = line.trim().split(' ');
    const needs = words
      .map((word) => word.split('@'))
      .map(([moves = '', rounds]) => ({ oneOf: moves.split('|'), rounds: Number(rounds) }));
    const [indent, kind] = [line.indexOf(code), { code, needs, narrower: [] }];
    path[indent]!.narrower.unshift(kind);
    path[indent + 1] = kind;
  }
  return path[0]!;
}

const ANY_OPENING = readKinds();
const START_HASH = hashOf(START);

function narrowest(kind: Kind, made: readonly string[]): Kind {
  const isMet = ({ oneOf, rounds }: Need): boolean =>
    made.some((move, ply) => ply < 2 * rounds && oneOf.includes(move));
  const next = kind.narrower.find(({ needs }) => needs.every(isMet));
  return next ? narrowest(next, made) : kind;
}

function kindOf(moves: readonly Move[]): Kind {
  return narrowest(
    ANY_OPENING,
    moves.map((move, ply) => (ply % 2 === 0 ? makeIccs(move) : makeIccs(move).toUpperCase())),
  );
}

/** The ECCO code, which a game has if it began from the usual position and has a move. */
export function openingOf(start: Position, moves: readonly Move[]): string | undefined {
  if (moves.length === 0 || hashOf(start) !== START_HASH) return undefined;
  const early = moves.slice(0, NAMING_PLIES);
  const asPlayed = kindOf(early);
  return (asPlayed === ANY_OPENING ? kindOf(early.map(mirrorMove)) : asPlayed).code;
}
