import { useEffect, useState } from 'react';
import { makeFen, parseSetup } from '../../shared/rules/fen';
import { START, type Position } from '../../shared/rules/position';
import { unchecked } from '../../shared/rules/setup';
import * as z from '../../shared/schema';
import { recall, remember } from '../services/browser-storage';

interface History {
  readonly positions: readonly Position[];
  readonly at: number;
}

export interface EditorHistory {
  readonly position: Position;
  readonly change: (position: Position) => void;
  readonly undo: (() => void) | undefined;
  readonly redo: (() => void) | undefined;
}

const MOST_STEPS = 200;
const keptSchema = z.object({ opened: z.string(), fens: z.array(z.string()), at: z.uint32() });

function positionIn(fen: string): Position {
  const setup = parseSetup(fen);
  return setup.ok ? unchecked(setup.value) : START;
}

function firstHistory(opened: string): History {
  const kept = keptSchema.safeParse(recall('sessionStorage', 'editor')).data;
  if (kept?.opened === opened && kept.at < kept.fens.length)
    return { positions: kept.fens.map(positionIn), at: kept.at };
  return { positions: [{ ...positionIn(opened), quietPlies: 0, round: 1 }], at: 0 };
}

/** The steps of an editor that was opened on this FEN. They are kept with the tab until it is closed, so a reload loses none. */
export function useEditorHistory(opened: string): EditorHistory {
  const [{ positions, at }, setHistory] = useState(() => firstHistory(opened));
  useEffect(() => {
    remember('sessionStorage', 'editor', { opened, fens: positions.map(makeFen), at });
    return () => remember('sessionStorage', 'editor', null);
  }, [opened, positions, at]);

  function change(position: Position): void {
    if (makeFen(position) === makeFen(positions[at]!)) return;
    const steps = [...positions.slice(0, at + 1), position].slice(-MOST_STEPS);
    setHistory({ positions: steps, at: steps.length - 1 });
  }

  const stepBy = (by: number): (() => void) | undefined =>
    positions[at + by] && (() => setHistory({ positions, at: at + by }));
  return { position: positions[at]!, change, undo: stepBy(-1), redo: stepBy(1) };
}
