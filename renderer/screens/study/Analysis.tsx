import './engine.css';
import { useEffect, useState, type ReactNode } from 'react';
import type { EngineAnswer, EngineLine } from '../../../shared/engine/answers';
import { requestFor, type Asked, type NoAnswer } from '../../../shared/engine/requests';
import { chancesOf } from '../../../shared/engine/review/chances';
import { describeNoAnswer } from '../../../shared/i18n/study/describe';
import { STUDY_STRINGS } from '../../../shared/i18n/study/languages';
import { writeMove } from '../../../shared/notation/write';
import { makeScore } from '../../../shared/records/annotation';
import { rulesOf } from '../../../shared/records/rules-tag';
import type { Score } from '../../../shared/records/score';
import type { Result } from '../../../shared/result';
import { positionsOf } from '../../../shared/rules/game';
import type { Position } from '../../../shared/rules/position';
import { need } from '../../services/services';
import { useTableStore } from '../../services/visit';
import { useNotation } from '../../ui/notation';
import { useStrings } from '../../ui/settings';
import { useOpenStudy } from './open-study';
import type { Line } from './use-line';

/** Each search builds on the last, so the lines show at once and then deepen. */
const SEARCHES_MS = [250, 1000, 3000, 8000, 20_000];

export type Analysed = Result<EngineAnswer, NoAnswer> | undefined;

export function useAnalysis({ positions, nodes, ply }: Line, isOn: boolean): Analysed {
  const [latest, setLatest] = useState<{ readonly asked: string; readonly answer: Analysed }>();
  // A game beneath this screen may begin or end, and with it the right to an engine.
  const liveGame = useTableStore(({ view: { table } }) => table && !table.outcome && table.gameId);
  const rules = rulesOf(useOpenStudy().record.tags);
  const moves = nodes.slice(0, ply).map(({ from, to }) => ({ from, to }));
  const asked = isOn ? JSON.stringify({ start: positions[0], moves, rules, liveGame }) : '';
  useEffect(() => {
    if (!asked) return undefined;
    let isWanted = true;
    async function deepen(): Promise<void> {
      for (const ms of SEARCHES_MS) {
        const answer = await need('engine').think(requestFor(JSON.parse(asked) as Asked, { ms }, 3));
        if (isWanted) setLatest({ asked, answer });
        if (!isWanted || !answer.ok) return;
      }
    }
    void deepen();
    return () => {
      isWanted = false;
      void need('engine').think(null);
    };
  }, [asked]);
  return latest?.asked === asked ? latest.answer : undefined;
}

function signed(score: Score): string {
  return 'cp' in score && score.cp > 0 ? `+${makeScore(score)}` : makeScore(score);
}

/** It keeps its last height while the next position is being thought about. */
export function EvaluationBar({ score }: { readonly score: Score | undefined }): ReactNode {
  const { analysis } = useStrings(STUDY_STRINGS);
  const { bottom } = useOpenStudy();
  const [percent, setPercent] = useState(50);
  const latest = score && Math.round(100 * chancesOf(score));
  if (latest !== undefined && latest !== percent) setPercent(latest);
  return (
    <div className={`evaluation ${bottom}`} role="img" aria-label={analysis.bar(percent)} title={analysis.bar(percent)}>
      <div style={{ height: `${percent}%` }} />
    </div>
  );
}

function LineButton({
  line: { score, moves },
  position,
}: {
  readonly line: EngineLine;
  readonly position: Position;
}): ReactNode {
  const notation = useNotation();
  const { playMove } = useOpenStudy();
  const positions = positionsOf({ start: position, plies: moves });
  return (
    <button type="button" onClick={() => playMove(moves[0]!, true)}>
      <strong>{signed(score)}</strong>{' '}
      {moves.map((move, index) => (
        <span key={index} className={positions[index]!.turn}>
          {`${writeMove(notation, positions[index]!, move)} `}
        </span>
      ))}
    </button>
  );
}

export function AnalysisLines({
  analysed,
  position,
}: {
  readonly analysed: Analysed;
  readonly position: Position;
}): ReactNode {
  const strings = useStrings(STUDY_STRINGS);
  const notation = useNotation();
  return (
    <ul className="engine-lines" aria-label={strings.analysis.title}>
      {!analysed?.ok && (
        <li className="soft">{analysed ? describeNoAnswer(strings, analysed.error) : strings.analysis.starting}</li>
      )}
      {analysed?.ok && analysed.value.lines.length === 0 && (
        <li>{writeMove(notation, position, analysed.value.best)}</li>
      )}
      {analysed?.ok && analysed.value.lines[0] && (
        <li className="soft">{strings.analysis.depth(analysed.value.lines[0].depth)}</li>
      )}
      {analysed?.ok &&
        analysed.value.lines.map((line, rank) => (
          <li key={rank}>
            <LineButton line={line} position={position} />
          </li>
        ))}
    </ul>
  );
}
