import { useMemo, useState } from 'react';
import { pieceAt, piecesOn } from '../../shared/rules/board';
import { hashOf } from '../../shared/rules/hash';
import { whyIllegal, type Illegality } from '../../shared/rules/illegal';
import { sideOf, type Piece } from '../../shared/rules/pieces';
import type { Point } from '../../shared/rules/points';
import { isLegal, legalMoves, type Move, type Position } from '../../shared/rules/position';
import { destinationMark, type Mark } from './Marks';
import type { BoardInput } from './use-pointer';

export interface MovingEvents {
  /** Shows each move, and plays it only when asked again. */
  readonly confirms?: boolean;
  readonly onPlay: (move: Move, piece: Piece) => void;
  /** A piece has been picked up, or put down where it was. */
  readonly onHand?: (piece: Piece | undefined) => void;
  readonly onRefused?: () => void;
}

export interface Attempt extends Illegality {
  readonly move: Move;
}

interface Hand {
  readonly position: Position;
  readonly selected: Point | null;
  readonly attempt: Attempt | null;
  readonly proposed: Move | null;
}

export interface Moving {
  readonly input: Omit<BoardInput, 'onIdlePress'>;
  /** The illegal move that the player has just tried. */
  readonly attempt: Attempt | null;
  /** A legal move that is waiting to be confirmed. */
  readonly proposed: Move | null;
  /** Plays a move without asking, and says whether it was legal. */
  readonly play: (move: Move) => boolean;
  readonly marks: readonly Mark[];
}

function marksOf({ position, selected, attempt, proposed }: Hand): Mark[] {
  if (proposed)
    return [
      { kind: 'last-from', point: proposed.from },
      { kind: 'selected', point: proposed.to },
    ];
  const inHand: Mark[] = selected === null ? [] : [{ kind: 'selected', point: selected }];
  const destinations = (selected === null ? [] : legalMoves(position))
    .filter(({ from }) => from === selected)
    .map(({ to }) => destinationMark(position.board, to));
  const culprits = attempt?.culprits.map((point): Mark => ({ kind: 'culprit', point })) ?? [];
  const refused: Mark[] = attempt ? [{ kind: 'refused', point: attempt.move.to }] : [];
  return [...inHand, ...destinations, ...culprits, ...refused];
}

/** The piece in the player's hand, and what comes of putting it down. */
export function useMoving(position: Position, canMove: boolean, events: MovingEvents): Moving {
  const { confirms, onPlay, onHand, onRefused } = events;
  const empty = { position, selected: null, attempt: null, proposed: null };
  const [lastHand, setHand] = useState<Hand>(empty);
  // An offer brings the same position anew, and must not knock the piece out of the hand.
  const hand =
    canMove && hashOf(lastHand.position) === hashOf(position) && lastHand.position.round === position.round
      ? lastHand
      : empty;

  const movable = useMemo(() => {
    const own = canMove ? piecesOn(position.board).filter(({ piece }) => sideOf(piece) === position.turn) : [];
    return new Set(own.map(({ point }) => point));
  }, [position, canMove]);

  function onSelect(selected: Point | null): void {
    setHand({ ...empty, selected });
    const piece = selected === null ? undefined : pieceAt(position.board, selected);
    if (piece !== undefined || hand.selected !== null) onHand?.(piece);
  }

  function play(move: Move): boolean {
    const piece = pieceAt(position.board, move.from);
    const illegality = whyIllegal(position, move);
    if (illegality) {
      setHand({ ...hand, proposed: null, attempt: { ...illegality, move } });
      onRefused?.();
    } else if (piece !== undefined) {
      setHand(empty);
      onPlay(move, piece);
    }
    return !illegality;
  }

  /** Putting the piece down on the same point again is as good as confirming. */
  function onMove(move: Move): void {
    if (confirms && hand.proposed?.to !== move.to && isLegal(position, move))
      setHand({ ...hand, attempt: null, proposed: move });
    else play(move);
  }

  const { selected, attempt, proposed } = hand;
  return { input: { movable, selected, onSelect, onMove }, attempt, proposed, play, marks: marksOf(hand) };
}
