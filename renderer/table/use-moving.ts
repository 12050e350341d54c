import { useMemo, useState } from 'react';
import { pieceAt, piecesOn } from '../../shared/rules/board';
import { whyIllegal, type Illegality } from '../../shared/rules/illegal';
import { sideOf } from '../../shared/rules/pieces';
import type { Point } from '../../shared/rules/points';
import { legalMoves, type Move, type Position } from '../../shared/rules/position';
import type { Mark } from '../board/Board';
import type { BoardInput } from '../board/use-pointer';
import { playSound } from './sounds';
import { sendMessage, sendPacket } from './store';

export interface Attempt extends Illegality {
  readonly move: Move;
}

interface Hand {
  readonly position: Position;
  readonly selected: Point | null;
  readonly attempt: Attempt | null;
}

export interface Moving {
  readonly input: Omit<BoardInput, 'onIdlePress'>;
  /** The illegal move that the player has just tried. */
  readonly attempt: Attempt | null;
  readonly marks: readonly Mark[];
}

function marksOf({ position, selected, attempt }: Hand): Mark[] {
  if (selected === null) return [];
  const destinations = legalMoves(position)
    .filter(({ from }) => from === selected)
    .map(({ to }): Mark => ({
      kind: pieceAt(position.board, to) === undefined ? 'destination' : 'capture',
      point: to,
    }));
  const culprits = attempt?.culprits.map((point): Mark => ({ kind: 'culprit', point })) ?? [];
  const refused: Mark[] = attempt ? [{ kind: 'refused', point: attempt.move.to }] : [];
  return [{ kind: 'selected', point: selected }, ...destinations, ...culprits, ...refused];
}

/** The piece in the player's hand, and what comes of putting it down. */
export function useMoving(position: Position, canMove: boolean): Moving {
  const empty = { position, selected: null, attempt: null };
  const [lastHand, setHand] = useState<Hand>(empty);
  const hand = canMove && lastHand.position === position ? lastHand : empty;

  const movable = useMemo(() => {
    const own = canMove ? piecesOn(position.board).filter(({ piece }) => sideOf(piece) === position.turn) : [];
    return new Set(own.map(({ point }) => point));
  }, [position, canMove]);

  function onSelect(selected: Point | null): void {
    setHand({ ...empty, selected });
    const piece = selected === null ? undefined : pieceAt(position.board, selected);
    if (piece !== undefined) sendPacket({ kind: 'select', piece });
    else if (hand.selected !== null) sendMessage({ kind: 'deselect' });
  }

  function onMove(move: Move): void {
    const piece = pieceAt(position.board, move.from);
    const illegality = whyIllegal(position, move);
    if (illegality) {
      setHand({ ...hand, attempt: { ...illegality, move } });
      playSound('refused');
    } else if (piece !== undefined) {
      setHand(empty);
      sendPacket({ kind: 'move', piece, to: move.to });
    }
  }

  return { input: { movable, selected: hand.selected, onSelect, onMove }, attempt: hand.attempt, marks: marksOf(hand) };
}
