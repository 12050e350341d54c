// A finished game taken apart: who checks, and what bars each of the general's steps.
import { EMPTY, pieceAt, piecesOn } from '../../rules/board';
import { pointsBetween, STEPS } from '../../rules/geometry';
import { checkers, generalsFace } from '../../rules/illegal';
import { generalOf, roleOf, sideOf, type Role } from '../../rules/pieces';
import { pointName, seenBy, type Point } from '../../rules/points';
import { generalPoint, hasLegalMove, play, type Position } from '../../rules/position';
import { opposite, type Side } from '../../rules/sides';

export interface Escape {
  readonly point: Point;
  /** The general's own piece that stands there. */
  readonly blocker: Role | undefined;
  /** The pieces that would take the general there. */
  readonly holders: readonly Point[];
  readonly wouldFace: boolean;
}

export class Picture {
  readonly general: Point;
  readonly checkers: readonly Point[];
  readonly escapes: readonly Escape[];

  constructor(
    readonly position: Position,
    readonly loser: Side = position.turn,
  ) {
    const { board } = position;
    this.general = generalPoint(board, loser);
    this.checkers = checkers(board, loser);
    this.escapes = STEPS[generalOf(loser)]![this.general]!.map(({ to: point }) => {
      const blocker = this.loserAt(point);
      if (blocker) return { point, blocker, holders: [], wouldFace: false };
      const after = play(position, { from: this.general, to: point }).board;
      return { point, blocker, holders: checkers(after, loser), wouldFace: generalsFace(after) };
    });
  }

  /** As it would be called if Red had won. */
  nameOf(point: Point): string {
    return pointName(seenBy(opposite(this.loser), point));
  }

  winnerAt(point: Point): Role | undefined {
    return this.roleAt(point, opposite(this.loser));
  }

  loserAt(point: Point): Role | undefined {
    return this.roleAt(point, this.loser);
  }

  /** Where the winner's pieces of a kind stand: anywhere, or on the points named. */
  winners(role: Role, ...names: readonly string[]): Point[] {
    return piecesOn(this.position.board)
      .map(({ point }) => point)
      .filter((point) => this.winnerAt(point) === role && (names.length === 0 || names.includes(this.nameOf(point))));
  }

  checksWith(...roles: readonly Role[]): Point[] {
    return this.checkers.filter((point) => roles.includes(this.winnerAt(point)!));
  }

  /** The pieces between a point and the general. There are none off its lines. */
  screensOf(point: Point): Point[] {
    return pointsBetween(point, this.general)?.filter((each) => this.position.board[each] !== EMPTY) ?? [];
  }

  /** Whether the piece there bars a step that the check itself does not. */
  holdsEscape(point: Point): boolean {
    return this.escapes.some(
      ({ holders }) => holders.includes(point) && !holders.some((holder) => this.checkers.includes(holder)),
    );
  }

  takesPart(point: Point): boolean {
    return this.checkers.includes(point) || this.holdsEscape(point);
  }

  /** Whether it would be no mate without the piece there. */
  needs(point: Point): boolean {
    const board = this.position.board.map((piece, at) => (at === point ? EMPTY : piece));
    return this.checkers.includes(point) || hasLegalMove({ ...this.position, board });
  }

  private roleAt(point: Point, side: Side): Role | undefined {
    const piece = pieceAt(this.position.board, point);
    return piece !== undefined && sideOf(piece) === side ? roleOf(piece) : undefined;
  }
}
