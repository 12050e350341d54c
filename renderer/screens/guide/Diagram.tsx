import type { ReactNode } from 'react';
import { boardOf, type Placed } from '../../../shared/rules/board';
import { piecesOf, type Role } from '../../../shared/rules/pieces';
import { parsePoint, POINTS } from '../../../shared/rules/points';
import { reaches } from '../../../shared/rules/position';
import type { Side } from '../../../shared/rules/sides';
import { spotOf, STEP } from '../../board/layout';
import { destinationMark, drawMark, type Mark } from '../../board/Marks';
import { PieceView } from '../../board/PieceView';
import { Surface } from '../../board/Surface';

interface Scene {
  readonly centre: string;
  /** Where the red pieces whose moves are shown stand. */
  readonly movers: readonly string[];
  readonly others?: readonly (readonly [Side, Role, string])[];
  readonly blocked?: readonly string[];
}

const SCENES: Readonly<Record<Role, Scene>> = {
  general: { centre: 'e2', movers: ['e1'] },
  advisor: { centre: 'e2', movers: ['e1'] },
  elephant: { centre: 'e2', movers: ['e2'], others: [['black', 'pawn', 'f3']], blocked: ['g4'] },
  horse: { centre: 'e2', movers: ['e2'], others: [['red', 'pawn', 'e3']], blocked: ['d4', 'f4'] },
  chariot: { centre: 'c2', movers: ['b1'], others: [['black', 'horse', 'b3']], blocked: ['b4'] },
  cannon: {
    centre: 'c2',
    movers: ['b0'],
    others: [
      ['red', 'horse', 'b2'],
      ['black', 'chariot', 'b4'],
    ],
    blocked: ['b3'],
  },
  pawn: { centre: 'e5', movers: ['c3', 'f5'] },
};

const HALF = 2.6 * STEP;

/** A corner of the board with the moves of one piece, which the rules themselves work out. */
export function Diagram({ role }: { readonly role: Role }): ReactNode {
  const { centre, movers, others = [], blocked = [] } = SCENES[role];
  const place = (side: Side, kind: Role, name: string, nth = 0): Placed => ({
    piece: piecesOf(side, kind)[nth]!,
    point: parsePoint(name)!,
  });
  const moving = movers.map((name, nth) => place('red', role, name, nth));
  const placed = [...moving, ...others.map((other) => place(...other))];
  const board = boardOf(placed);
  const marks: Mark[] = [
    ...POINTS.filter((to) => moving.some(({ point }) => reaches(board, { from: point, to }))).map((to) =>
      destinationMark(board, to),
    ),
    ...blocked.map((name): Mark => ({ kind: 'refused', point: parsePoint(name)! })),
  ];
  const { x, y } = spotOf(parsePoint(centre)!, 'red');
  const viewBox = `${x - HALF} ${y - HALF} ${2 * HALF} ${2 * HALF}`;
  return (
    <div className={`board diagram ${role}`} aria-hidden>
      <Surface bottom="red" chineseFiles={false} viewBox={viewBox} />
      <svg viewBox={viewBox}>
        {marks.map((mark) => drawMark(mark, 'red'))}
        {placed.map((each) => (
          <PieceView key={each.piece} {...each} {...spotOf(each.point, 'red')} />
        ))}
      </svg>
    </div>
  );
}
