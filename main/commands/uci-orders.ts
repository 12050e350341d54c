// Reads UCI's `position` and `go`. Ranks are 0 to 9, as in ICCS.
import { MAX_DEPTH, type Limits } from '../../shared/engine/deepening';
import { describeFenFault } from '../../shared/i18n/describe';
import { en } from '../../shared/i18n/en';
import { parseIccs } from '../../shared/notation/iccs';
import { err, ok, type Result } from '../../shared/result';
import { parseFen } from '../../shared/rules/fen';
import { newGame, withMove, type Game } from '../../shared/rules/game';
import { isSameMove, legalMoves, START, type Move, type Position } from '../../shared/rules/position';

export interface Go extends Limits {
  readonly banned: readonly Move[];
  readonly perft: number | undefined;
  /** Nothing limits it. */
  readonly isOpenEnded: boolean;
  readonly waitsForStop: boolean;
}

const FIGURES = ['wtime', 'btime', 'winc', 'binc', 'movestogo', 'depth', 'nodes', 'mate', 'movetime', 'perft'] as const;
type Figures = Partial<Record<(typeof FIGURES)[number], number>>;

const USUAL_MOVES_TO_GO = 25;
/** For the move to reach the other program. */
const MARGIN_MS = 30;

export function parsePosition(words: readonly string[]): Result<Game, string> {
  const end = words.includes('moves') ? words.indexOf('moves') : words.length;
  if (words[0] !== 'fen' && (words[0] !== 'startpos' || end > 1))
    return err('Give startpos or fen, and then any moves');
  const start = words[0] === 'fen' ? parseFen(words.slice(1, end).join(' ')) : ok(START);
  if (!start.ok) return err(describeFenFault(en, start.error));
  let game = newGame(start.value);
  for (const word of words.slice(end + 1)) {
    const move = parseIccs(word);
    const next = move && withMove(game, move);
    if (!next) return err(`Illegal move: ${word}`);
    game = next;
  }
  return ok(game);
}

function timeFor({ turn }: Position, figures: Figures): Limits {
  const [left, increment = 0] = turn === 'red' ? [figures.wtime, figures.winc] : [figures.btime, figures.binc];
  if (figures.movetime !== undefined || left === undefined) return { ms: figures.movetime };
  const usable = Math.max(1, left - MARGIN_MS);
  const share = usable / (figures.movestogo || USUAL_MOVES_TO_GO) + 0.75 * increment;
  // A depth takes about as long as all those before it.
  return { enoughMs: Math.min(0.6 * share, usable / 2), ms: Math.min(3 * share, 0.8 * usable) };
}

/** What it cannot use is complained of and left out. If that leaves no limit, the search is a short one. */
export function parseGo(words: readonly string[], position: Position, complain: (message: string) => void): Go {
  const figures: Figures = {};
  const wanted: Move[] = [];
  let hasFault = false;
  for (let at = 0; at < words.length; at++) {
    const word = words[at]!;
    const [figure, move] = [FIGURES.find((each) => each === word), parseIccs(word)];
    // A clock that has run out may be given as less than nothing.
    const number = word === 'wtime' || word === 'btime' ? /^-?\d+$/ : /^\d+$/;
    if (figure && number.test(words[at + 1] ?? '')) figures[figure] = Math.max(0, Number(words[++at]));
    else if (move && words.includes('searchmoves')) wanted.push(move);
    else if (!['infinite', 'ponder', 'searchmoves'].includes(word)) {
      complain(figure ? `${word} takes a whole number` : `Unknown word in go: ${word}`);
      hasFault = true;
    }
  }
  const others = legalMoves(position).filter((move) => !wanted.some((each) => isSameMove(move, each)));
  const banned = others.length < legalMoves(position).length ? others : [];
  if (wanted.length > 0 && banned.length === 0 && others.length === legalMoves(position).length)
    complain('None of the searchmoves is legal');

  // Pruning can hide a mate from a search of just its length.
  const depth = figures.depth ?? (figures.mate && Math.min(MAX_DEPTH, 10 + 4 * figures.mate));
  const waitsForStop = words.includes('infinite') || words.includes('ponder');
  const limits: Limits = waitsForStop ? {} : { ...timeFor(position, figures), depth, nodes: figures.nodes };
  const isUnlimited = Object.values(limits).every((limit) => limit === undefined);
  const isCutShort = isUnlimited && hasFault && !waitsForStop;
  return {
    ...(isCutShort ? { ms: 1000 } : limits),
    banned,
    perft: figures.perft,
    isOpenEnded: isUnlimited && !isCutShort,
    waitsForStop,
  };
}
