import { Bot } from 'lucide-react';
import { useEffect, useMemo, useRef, type ReactNode } from 'react';
import { writeMove } from '../../../shared/notation/write';
import type { Ply } from '../../../shared/rules/game';
import type { Side } from '../../../shared/rules/sides';
import { Stepper } from '../../parts/Stepper';
import { useNotation } from '../../ui/notation';
import { reveal } from '../../ui/reveal';
import { useStrings } from '../../ui/settings';
import type { Stepping } from './use-stepping';

interface Entry {
  /** The number of plies played once this one has been. */
  readonly ply: number;
  readonly side: Side;
  readonly text: string;
}

export function MoveList({
  plies,
  standInPlies,
  stepping,
}: {
  readonly plies: readonly Ply[];
  readonly standInPlies: readonly number[];
  readonly stepping: Stepping;
}): ReactNode {
  const { table: text, standIn } = useStrings();
  const notation = useNotation();
  const { positions, ply: current, goTo } = stepping;
  const list = useRef<HTMLOListElement>(null);

  const rounds = useMemo(() => {
    const byRound = new Map<number, Entry[]>();
    for (const [index, move] of plies.entries()) {
      const position = positions[index]!;
      const entry = { ply: index + 1, side: position.turn, text: writeMove(notation, position, move) };
      byRound.set(position.round, [...(byRound.get(position.round) ?? []), entry]);
    }
    return [...byRound];
  }, [plies, positions, notation]);

  useEffect(() => {
    const element = list.current;
    if (!element) return undefined;
    // A notice below takes room from the list, so the current move is found again when its size changes too.
    const observer = new ResizeObserver(() => {
      const move = element.querySelector(current === 0 ? 'li' : '[aria-current="true"]');
      if (move) reveal(element, move);
    });
    observer.observe(element);
    return () => observer.disconnect();
  }, [current]);

  return (
    <>
      <ol className="move-list" ref={list} aria-label={text.moves}>
        {rounds.length === 0 && <li className="soft no-moves">{text.noMoves}</li>}
        {rounds.map(([round, entries]) => (
          <li key={round}>
            <span className="soft">{round}</span>
            {entries.map(({ ply, side, text: written }) => (
              <button key={ply} type="button" className={side} aria-current={ply === current} onClick={() => goTo(ply)}>
                {written}
                {standInPlies.includes(ply - 1) && <Bot role="img" aria-label={standIn.mark} />}
              </button>
            ))}
          </li>
        ))}
      </ol>
      <Stepper ply={current} plies={plies.length} goTo={goTo} />
    </>
  );
}
