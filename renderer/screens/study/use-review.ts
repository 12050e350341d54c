// The review that a record holds, and which of its faults are the user's own.
import { useMemo } from 'react';
import { parseReason, type Reason } from '../../../shared/engine/review/reasons';
import { parseAnnotation, type Annotation, type Judgement } from '../../../shared/records/annotation';
import { mainLine, type GameRecord } from '../../../shared/records/record';
import { playerOf } from '../../../shared/records/tags';
import type { TableView } from '../../../shared/rooms/game/state';
import { positionsOf } from '../../../shared/rules/game';
import { isSameMove, type Move, type Position } from '../../../shared/rules/position';
import { opposite, SIDES, type Side } from '../../../shared/rules/sides';
import { levelNamed } from '../../parts/record-words';
import { useTableStore } from '../../services/visit';
import { useSetting } from '../../ui/settings';
import { useOpenStudy } from './open-study';

export interface ShownFault {
  readonly ply: number;
  readonly position: Position;
  readonly move: Move;
  readonly better: Move;
  readonly judgement: Judgement;
  /** A review of release 0.1.0 gives none. */
  readonly reason: Reason | undefined;
}

export interface ShownReview {
  /** Of the start, and of each move. */
  readonly notes: readonly Annotation[];
  readonly isReviewed: boolean;
  /** Missing if the user played both sides, or neither. */
  readonly ownSide: Side | undefined;
  readonly faults: readonly ShownFault[];
  /** All of them, if the user has no side. */
  readonly ownFaults: readonly ShownFault[];
}

function onlySide(test: (side: Side) => boolean): Side | undefined {
  const sides = SIDES.filter(test);
  return sides.length === 1 ? sides[0] : undefined;
}

function ownSideIn({ tags, root }: GameRecord, played: TableView | null, name: string): Side | undefined {
  const moves = mainLine(root);
  const isThatGame =
    played?.game.plies.length === moves.length && played.game.plies.every((ply, at) => isSameMove(ply, moves[at]));
  if (isThatGame) return onlySide((side) => played.you.includes(side));
  return (
    onlySide((side) => levelNamed(playerOf(tags, opposite(side))) !== undefined) ??
    onlySide((side) => name !== '' && playerOf(tags, side) === name)
  );
}

export function useReview(): ShownReview {
  const { record } = useOpenStudy();
  const lastEnded = useTableStore(({ view }) => view.lastEnded);
  const name = useSetting('name');
  return useMemo(() => {
    const { root, start } = record;
    const plies = mainLine(root);
    const positions = positionsOf({ start, plies });
    const notes = [root, ...plies].map(({ comment }) => parseAnnotation(comment));
    const faults = plies.flatMap((move, ply) => {
      const [{ judgement, why }, better] = [notes[ply + 1]!, (plies[ply - 1] ?? root).children[1]];
      return judgement && judgement !== 'book' && better
        ? { ply, position: positions[ply]!, move, better, judgement, reason: parseReason(why) }
        : [];
    });
    const ownSide = ownSideIn(record, lastEnded, name);
    const ownFaults = faults.filter(({ position }) => position.turn === (ownSide ?? position.turn));
    return { notes, isReviewed: plies.length > 0 && notes[0]!.score !== undefined, ownSide, faults, ownFaults };
  }, [record, lastEnded, name]);
}
