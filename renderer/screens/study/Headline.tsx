import type { ReactNode } from 'react';
import { STUDY_STRINGS } from '../../../shared/i18n/study/languages';
import type { GameRecord } from '../../../shared/records/record';
import { headlineOf, playerOf, tagValue } from '../../../shared/records/tags';
import { bySide } from '../../../shared/rules/sides';
import { describePlayers } from '../../parts/record-words';
import { useStrings } from '../../ui/settings';
import { useArrivalFocus } from '../../ui/use-arrival-focus';

interface HeadlineProps {
  readonly record: GameRecord;
  /** Stands above the game's own name. */
  readonly title: string | undefined;
}

export function Headline({ record: { tags, result }, title }: HeadlineProps): ReactNode {
  const strings = useStrings(STUDY_STRINGS);
  const heading = useArrivalFocus();
  const players = bySide((side) => playerOf(tags, side).trim());
  const name = describePlayers(strings, players) || headlineOf(tags);
  const headline = title ?? (name || strings.study.title);
  const details = [
    name,
    result !== '*' && strings.results[result],
    ...['Title', 'Event'].map((tag) => tagValue(tags, tag)),
    tagValue(tags, 'Date').replace(/^(\d{4})\.(\d\d)\.(\d\d)$/, '$1-$2-$3'),
  ]
    .filter((part, at, all) => part && part !== headline && all.indexOf(part) === at)
    .join(' · ');
  return (
    <div className="game-text">
      <h1 ref={heading} tabIndex={-1}>
        {headline}
      </h1>
      <span className="soft" title={details}>
        {details}
      </span>
    </div>
  );
}
