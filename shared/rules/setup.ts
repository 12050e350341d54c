import { err, ok, type Result } from '../result';
import { boardOf, piecesOn, pointOf, type Placed } from './board';
import { STEPS } from './geometry';
import { checkers, generalsFace } from './illegal';
import { generalOf, homeOf, PIECES, piecesOf, roleOf, sideOf, type Piece, type Role } from './pieces';
import { fileOf, isAcrossRiver, type Point } from './points';
import type { Position } from './position';
import { opposite, SIDES, type Side } from './sides';

/** A position as somebody has described it, which may be one that no game could reach. */
export interface Setup extends Omit<Position, 'board'> {
  readonly pieces: readonly Placed[];
}

/** A piece known by its kind and place only. */
export interface Figure {
  readonly side: Side;
  readonly role: Role;
  readonly point: Point;
}

export type SetupFault =
  | { readonly code: 'no-general'; readonly side: Side }
  | { readonly code: 'generals-facing' }
  | ({ readonly code: 'too-many' | 'misplaced' | 'shared-point' | 'doubled-pawn' } & Figure)
  /** The piece could take the general at once, so the last move cannot have been legal. */
  | ({ readonly code: 'takes-general' } & Figure);

export function figureOf({ piece, point }: Placed): Figure {
  return { side: sideOf(piece), role: roleOf(piece), point };
}

/** Gives each figure an id: its own where it stands on a starting point, and otherwise the first left over. */
export function identify(figures: readonly Figure[]): Result<Placed[], SetupFault> {
  const atHome = figures.map(({ side, role, point }) => piecesOf(side, role).find((piece) => homeOf(piece) === point));
  const taken = new Set(atHome);
  const placed: Placed[] = [];
  for (const [index, figure] of figures.entries()) {
    const piece = atHome[index] ?? piecesOf(figure.side, figure.role).find((spare) => !taken.has(spare));
    if (piece === undefined) return err({ code: 'too-many', ...figure });
    taken.add(piece);
    placed.push({ piece, point: figure.point });
  }
  return ok(placed);
}

function pointsReachedBy(piece: Piece): Set<Point> {
  const reached = new Set([homeOf(piece)]);
  for (const from of reached) for (const { to } of STEPS[piece]?.[from] ?? []) reached.add(to);
  return reached;
}

const REACHED = PIECES.map(pointsReachedBy);

function canStand({ piece, point }: Placed): boolean {
  return !STEPS[piece] || piecesOf(sideOf(piece), roleOf(piece)).some((kin) => REACHED[kin]?.has(point));
}

/** A pawn keeps its file until it crosses the river, so two cannot share one before that. */
function isDoubledPawn(one: Placed, other: Placed): boolean {
  const side = sideOf(one.piece);
  const isHomePawn = ({ piece, point }: Placed): boolean =>
    roleOf(piece) === 'pawn' && sideOf(piece) === side && !isAcrossRiver(side, point);
  return isHomePawn(one) && isHomePawn(other) && fileOf(one.point) === fileOf(other.point);
}

function placementFault(pieces: readonly Placed[]): SetupFault | undefined {
  for (const [index, placed] of pieces.entries()) {
    const earlier = pieces.slice(0, index);
    const figure = figureOf(placed);
    if (earlier.some(({ piece }) => piece === placed.piece)) return { code: 'too-many', ...figure };
    if (earlier.some(({ point }) => point === placed.point)) return { code: 'shared-point', ...figure };
    if (!canStand(placed)) return { code: 'misplaced', ...figure };
    if (earlier.some((other) => isDoubledPawn(placed, other))) return { code: 'doubled-pawn', ...figure };
  }
  return undefined;
}

export function checkSetup({ pieces, ...rest }: Setup): Result<Position, SetupFault> {
  const fault = placementFault(pieces);
  if (fault) return err(fault);

  const board = boardOf(pieces);
  const leaderless = SIDES.find((side) => pointOf(board, generalOf(side)) === undefined);
  if (leaderless) return err({ code: 'no-general', side: leaderless });
  if (generalsFace(board)) return err({ code: 'generals-facing' });

  const attackers = checkers(board, opposite(rest.turn));
  const attacker = piecesOn(board).find(({ point }) => attackers.includes(point));
  return attacker ? err({ code: 'takes-general', ...figureOf(attacker) }) : ok({ board, ...rest });
}

/** The position as it is given, possible or not. Books have headings on an empty board, and puzzles that lack a general. */
export function unchecked({ pieces, ...rest }: Setup): Position {
  return { board: boardOf(pieces), ...rest };
}

export function faultIn({ board, ...rest }: Position): SetupFault | undefined {
  const checked = checkSetup({ pieces: piecesOn(board), ...rest });
  return checked.ok ? undefined : checked.error;
}
