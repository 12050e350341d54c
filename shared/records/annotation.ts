// What is kept in a move's comment beside its words, as commands like `[%cal Gh2e2]`, which is how chess programs keep it.
import { makeIccs, parseIccs } from '../notation/iccs';
import type { Move } from '../rules/position';
import type { Score } from './score';

export const JUDGEMENTS = ['blunder', 'mistake', 'inaccuracy'] as const;
export type Judgement = (typeof JUDGEMENTS)[number];

export interface Annotation {
  readonly text: string;
  readonly arrows: readonly Move[];
  /** Of the position after the move. */
  readonly score: Score | undefined;
  readonly judgement: Judgement | 'book' | undefined;
  /** What makes the move a fault, as `shared/engine/review/reasons.ts` reads it. */
  readonly why: string | undefined;
}

export function makeScore(score: Score): string {
  return 'mate' in score ? `#${score.mate}` : (score.cp / 100).toFixed(2);
}

function parseScore(text: string): Score {
  return text.startsWith('#') ? { mate: Number(text.slice(1)) } : { cp: Math.round(100 * Number(text)) };
}

export function parseAnnotation(comment: string): Annotation {
  let text = comment;
  function take(pattern: RegExp): string | undefined {
    const [command = '', value] = pattern.exec(text) ?? [];
    text = text.replace(command, '');
    return value;
  }
  const arrows =
    take(/\[%cal ([\w,]*)\]/)
      ?.split(',')
      .flatMap((arrow) => parseIccs(arrow.slice(1)) ?? []) ?? [];
  const [score, judged] = [take(/\[%eval (#-?\d+|[-+]?\d+(?:\.\d+)?)\]/), take(/\[%judged (\w+)\]/)];
  const why = take(/\[%why ([\w -]*)\]/);
  return {
    text,
    why,
    arrows,
    score: score === undefined ? undefined : parseScore(score),
    judgement: judged === 'book' ? judged : JUDGEMENTS.find((each) => each === judged),
  };
}

export function makeAnnotation({ text, arrows, score, judgement, why }: Annotation): string {
  const commands = [
    arrows.length > 0 && `[%cal ${arrows.map((arrow) => `G${makeIccs(arrow)}`).join(',')}]`,
    score && `[%eval ${makeScore(score)}]`,
    judgement && `[%judged ${judgement}]`,
    why && `[%why ${why}]`,
  ];
  return commands.filter(Boolean).join('') + text;
}

export function withArrowToggled(comment: string, arrow: Move): string {
  const { arrows, ...rest } = parseAnnotation(comment);
  const others = arrows.filter(({ from, to }) => from !== arrow.from || to !== arrow.to);
  return makeAnnotation({ ...rest, arrows: others.length < arrows.length ? others : [...arrows, arrow] });
}
