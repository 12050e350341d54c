import type { ReactNode } from 'react';
import { chancesOf } from '../../../shared/engine/review/chances';
import { STUDY_STRINGS } from '../../../shared/i18n/study/languages';
import type { Annotation } from '../../../shared/records/annotation';
import { mainPath } from '../../../shared/records/paths';
import { useStrings } from '../../ui/settings';
import { useOpenStudy } from './open-study';

interface ReviewGraphProps {
  readonly notes: readonly Annotation[];
  readonly ply: number;
  readonly handicap: number;
}

export function ReviewGraph({ notes, ply, handicap }: ReviewGraphProps): ReactNode {
  const { review } = useStrings(STUDY_STRINGS);
  const { follow } = useOpenStudy();
  const label = handicap === 0 ? review.graph : review.graphAtOdds;
  const last = notes.length - 1;
  const points = notes.flatMap(({ score, judgement }, at) =>
    score ? [{ x: (300 * at) / last, y: 90 * (1 - chancesOf(score, 'red', handicap)), judgement }] : [],
  );
  return (
    <div className="graph">
      <span aria-hidden>{label}</span>
      <svg viewBox="0 0 300 90" aria-hidden>
        <path className="red-share" d={`M0 90${points.map(({ x, y }) => `L${x} ${y}`).join('')}V90Z`} />
        <path className="rule" d={`M0 45H300M${(300 * ply) / last} 0V90`} />
        {points.map(
          ({ x, y, judgement }) =>
            judgement &&
            judgement !== 'book' && (
              <circle key={x} className={judgement} cx={x} cy={Math.min(86, Math.max(4, y))} r="3.5" />
            ),
        )}
      </svg>
      <input
        type="range"
        aria-label={label}
        min={0}
        max={last}
        value={ply}
        onChange={({ target }) => follow(mainPath(target.valueAsNumber))}
      />
    </div>
  );
}
