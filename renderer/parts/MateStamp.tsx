import './mate-stamp.css';
import { useEffect, useMemo, type ReactNode } from 'react';
import { describeMate } from '../../shared/i18n/mates';
import { nameOfMate } from '../../shared/learn/mates/names';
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

/** The mate's name as a seal, for inside a `Board`. It keeps to the half that the mate is not in. */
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
  const { y } = spotOf(generalPoint(game.position.board, game.position.turn), bottom);
  return (
    <g
      transform={`translate(${GRID.width / 2} ${y < GRID.height / 2 ? 650 : 250}) rotate(-7)`}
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
