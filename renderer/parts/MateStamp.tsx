import './mate-stamp.css';
import { useEffect, useMemo, type ReactNode } from 'react';
import { describeMate } from '../../shared/i18n/mates';
import { nameOfMate } from '../../shared/learn/mates/names';
import { piecesOn } from '../../shared/rules/board';
import type { Game } from '../../shared/rules/game';
import { generalPoint } from '../../shared/rules/position';
import type { Side } from '../../shared/rules/sides';
import { GRID, spotOf } from '../board/layout';
import { playTones, type Tone } from '../services/sounds';
import { useLanguage } from '../ui/settings';

export interface MateStampProps {
  readonly game: Game;
  readonly bottom: Side;
}

/** It falls as the seal lands. */
const THUD: readonly Tone[] = [
  [98, 0.4, 0.3, 0.3],
  [196, 0.4, 0.12, 0.14],
];
const CHARACTER = 112;
const MARGIN = 44;
const HEIGHTS = [650, 550, 750];

/** In the half that the mate is not in, and over as few pieces as can be, least of all the one that has just moved. */
function clearestHeight({ position, plies }: Game, bottom: Side, width: number, height: number): number {
  const isMateAbove = spotOf(generalPoint(position.board, position.turn), bottom).y < GRID.height / 2;
  const hiddenAt = (middle: number): number =>
    piecesOn(position.board).reduce((sum, { point }) => {
      const { x, y } = spotOf(point, bottom);
      const isUnder = Math.abs(x - GRID.width / 2) < width / 2 + 20 && Math.abs(y - middle) < height / 2 + 20;
      return sum + (!isUnder ? 0 : point === plies.at(-1)?.to ? 10 : 1);
    }, 0);
  return HEIGHTS.map((y) => (isMateAbove ? y : GRID.height - y)).sort(
    (one, other) => hiddenAt(one) - hiddenAt(other),
  )[0]!;
}

/** The mate's name as a seal, for inside a `Board`. */
export function MateStamp({ game, bottom }: MateStampProps): ReactNode {
  const language = useLanguage();
  const name = useMemo(() => nameOfMate(game), [game]);
  useEffect(() => name && playTones(THUD), [name]);
  if (!name) return null;
  const [seal, said] = [
    describeMate(name, language === 'zh-Hans' ? language : 'zh-Hant'),
    describeMate(name, language),
  ];
  const caption = said !== seal && said;
  const width = Math.max(seal.length * CHARACTER, caption ? caption.length * 24 : 0) + 2 * MARGIN;
  const height = caption ? 226 : 176;
  return (
    <g
      transform={`translate(${GRID.width / 2} ${clearestHeight(game, bottom, width, height)}) rotate(-7)`}
      role="img"
      aria-label={said}
    >
      <g className="mate-stamp">
        <rect x={-width / 2} y={-height / 2} width={width} height={height} rx="14" />
        <rect className="rim" x={-width / 2 + 13} y={-height / 2 + 13} width={width - 26} height={height - 26} rx="6" />
        <text y={caption ? 16 : 40} fontSize={CHARACTER} lang="zh">
          {seal}
        </text>
        {caption && (
          <text className="caption" y="76">
            {caption}
          </text>
        )}
      </g>
    </g>
  );
}
