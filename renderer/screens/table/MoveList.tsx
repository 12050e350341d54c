import { Bot } from 'lucide-react';
import { memo, useEffect, useRef, type MouseEvent, type ReactNode } from 'react';
import { writeMove, type Notation } from '../../../shared/notation/write';
import type { Ply } from '../../../shared/rules/game';
import { hashOf } from '../../../shared/rules/hash';
import type { Position } from '../../../shared/rules/position';
import { Stepper } from '../../parts/Stepper';
import { useNotation } from '../../ui/notation';
import { reveal } from '../../ui/reveal';
import { useStrings } from '../../ui/settings';
import type { Stepping } from './use-stepping';

interface RoundProps {
  readonly notation: Notation;
  /** Those before each ply, and the plies themselves, of the whole game. */
  readonly positions: readonly Position[];
  readonly plies: readonly Ply[];
  /** The plies that this round has, counted from 0. A game may begin or end with half a round. */
  readonly own: readonly number[];
  /** Of those, the ones that a stand-in played, and the one that the board is just after. */
  readonly standIns: readonly number[];
  readonly current: number | undefined;
}

function looksOf({ notation, positions, plies, own, standIns, current }: RoundProps): string {
  return `${notation} ${hashOf(positions[own[0]!]!)} ${own.map((at) => `${plies[at]!.piece} ${plies[at]!.from} ${plies[at]!.to}`).join()} ${standIns.join()} ${current}`;
}

/** Only a round that has changed is drawn again, so a move costs hardly more in a long game. */
const Round = memo(
  function Round({ notation, positions, plies, own, standIns, current }: RoundProps): ReactNode {
    const { standIn } = useStrings();
    return (
      <li>
        <span className="soft">{positions[own[0]!]!.round}</span>
        {own.map((at) => (
          <button key={at} type="button" value={at + 1} className={positions[at]!.turn} aria-current={at === current}>
            {writeMove(notation, positions[at]!, plies[at]!)}
            {standIns.includes(at) && <Bot role="img" aria-label={standIn.mark} />}
          </button>
        ))}
      </li>
    );
  },
  (before, after) => looksOf(before) === looksOf(after),
);

export function MoveList({
  plies,
  standInPlies,
  stepping,
}: {
  readonly plies: readonly Ply[];
  readonly standInPlies: readonly number[];
  readonly stepping: Stepping;
}): ReactNode {
  const { table: text } = useStrings();
  const notation = useNotation();
  const { positions, ply: current, goTo } = stepping;
  const list = useRef<HTMLOListElement>(null);

  const rounds = new Map<number, number[]>();
  for (const at of plies.keys()) rounds.set(positions[at]!.round, [...(rounds.get(positions[at]!.round) ?? []), at]);

  function onClick({ target }: MouseEvent): void {
    const pressed = (target as Element).closest('button');
    if (pressed) goTo(Number(pressed.value));
  }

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
      <ol className="move-list" ref={list} aria-label={text.moves} onClick={onClick}>
        {rounds.size === 0 && <li className="soft no-moves">{text.noMoves}</li>}
        {[...rounds].map(([round, own]) => (
          <Round
            key={round}
            {...{ notation, positions, plies, own }}
            standIns={own.filter((at) => standInPlies.includes(at))}
            current={own.find((at) => at === current - 1)}
          />
        ))}
      </ol>
      <Stepper ply={current} plies={plies.length} goTo={goTo} />
    </>
  );
}
