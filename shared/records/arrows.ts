// Arrows are kept in a move's comment as `[%cal Gh2e2]`, which is how chess programs keep them.
import { makeIccs, parseIccs } from '../notation/iccs';
import type { Move } from '../rules/position';

export interface Annotation {
  readonly text: string;
  readonly arrows: readonly Move[];
}

export function parseAnnotation(comment: string): Annotation {
  const [command = '', list = ''] = /\[%cal ([\w,]*)\]/.exec(comment) ?? [];
  return {
    text: comment.replace(command, ''),
    arrows: list.split(',').flatMap((arrow) => parseIccs(arrow.slice(1)) ?? []),
  };
}

export function makeAnnotation({ text, arrows }: Annotation): string {
  return arrows.length === 0 ? text : `[%cal ${arrows.map((arrow) => `G${makeIccs(arrow)}`).join(',')}]${text}`;
}

export function withArrowToggled(comment: string, arrow: Move): string {
  const { text, arrows } = parseAnnotation(comment);
  const others = arrows.filter(({ from, to }) => from !== arrow.from || to !== arrow.to);
  return makeAnnotation({ text, arrows: others.length < arrows.length ? others : [...arrows, arrow] });
}
