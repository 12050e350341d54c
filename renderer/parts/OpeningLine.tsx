import './opening-line.css';
import type { ReactNode } from 'react';
import { openingOf } from '../../shared/openings/opening';
import type { Move, Position } from '../../shared/rules/position';
import { useLanguage } from '../ui/settings';
import { describeOpening } from './opening-words';

export interface OpeningLineProps {
  readonly start: Position;
  /** Up to the position on the board. */
  readonly moves: readonly Move[];
}

export function OpeningLine({ start, moves }: OpeningLineProps): ReactNode {
  const name = describeOpening(openingOf(start, moves), useLanguage());
  return (
    name && (
      <p className="opening-line soft" title={name}>
        {name}
      </p>
    )
  );
}
