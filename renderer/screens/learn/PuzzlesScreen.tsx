import { BookOpen, Puzzle, RotateCcw, ScanSearch, Timer } from 'lucide-react';
import { useEffect, useState, type ReactNode } from 'react';
import { LEARN_STRINGS } from '../../../shared/i18n/learn/languages';
import { STUDY_STRINGS } from '../../../shared/i18n/study/languages';
import { MATE_NAMES } from '../../../shared/learn/mates/names';
import { waitingMistakes, type Standing } from '../../../shared/learn/progress/standing';
import { idOf } from '../../../shared/learn/puzzles/bundled';
import { duePuzzles, puzzlesOn } from '../../../shared/learn/puzzles/choice';
import { LENGTHS, TACTICS, type Theme } from '../../../shared/learn/puzzles/themes';
import { MY_GAMES, type Collection } from '../../../shared/owner/library';
import { describeRating, describeTheme } from '../../parts/learn-words';
import { DailyCard } from '../../parts/LearnCards';
import { LinkRow, Row, Rows } from '../../parts/Rows';
import { LEARN, segmentOf } from '../../services/learning';
import { askLibrary } from '../../services/library';
import { useHas } from '../../services/services';
import { inBackground } from '../../services/trouble';
import { Button } from '../../ui/Button';
import { goTo } from '../../ui/navigation';
import { useLanguage, useStrings } from '../../ui/settings';
import { LearnPage } from './LearnPage';

interface Props {
  readonly standing: Standing;
}

const MOST_COLLECTIONS = 12;

function Themes({
  standing,
  title,
  themes,
}: Props & { readonly title: string; readonly themes: readonly Theme[] }): ReactNode {
  const strings = useStrings(LEARN_STRINGS);
  const language = useLanguage();
  return (
    <section className="row-group">
      <h2>{title}</h2>
      <div className="theme-list">
        {themes.map((theme) => {
          const puzzles = puzzlesOn(theme);
          const solved = puzzles.filter((puzzle) => standing.marks.get(idOf(puzzle))?.stars).length;
          return (
            puzzles.length > 0 && (
              <Button key={theme} onClick={() => goTo(`${LEARN.puzzle}/${theme}`)}>
                {describeTheme(strings, theme, language)}{' '}
                <span className="soft">{`(${solved > 0 ? `${solved} / ` : ''}${puzzles.length})`}</span>
              </Button>
            )
          );
        })}
      </div>
    </section>
  );
}

function OwnProblems(): ReactNode {
  const { learn: text, library } = useStrings(STUDY_STRINGS, LEARN_STRINGS);
  const hasLibrary = useHas('library');
  const [collections, setCollections] = useState<readonly Collection[]>([]);
  useEffect(
    () => (hasLibrary ? inBackground(askLibrary('collections').then(setCollections)) : undefined),
    [hasLibrary],
  );
  const imported = collections.filter(({ source }) => source !== MY_GAMES).slice(0, MOST_COLLECTIONS);
  const picture = <BookOpen aria-hidden />;
  return (
    <Rows title={text.own}>
      {imported.map(({ source, name, count }) => (
        <LinkRow
          key={source}
          picture={picture}
          title={name}
          hint={library.count(count)}
          onClick={() => goTo(`${LEARN.set}/${segmentOf({ source }, name)}`)}
        />
      ))}
      {hasLibrary && imported.length === 0 && <Row picture={picture} hint={text.ownHint} />}
      {!hasLibrary && (
        <LinkRow
          picture={picture}
          title={text.own}
          hint={text.ownHint}
          onClick={() => goTo(`${LEARN.set}/${segmentOf({})}`)}
        />
      )}
    </Rows>
  );
}

export function PuzzlesScreen({ standing }: Props): ReactNode {
  const { learn: text } = useStrings(LEARN_STRINGS);
  const [now] = useState(Date.now);
  const [due, waiting] = [duePuzzles(standing, now).length, waitingMistakes(standing, now).length];
  const missed = duePuzzles(standing, Infinity).length;
  const [again, mistakes] = [
    { picture: <RotateCcw aria-hidden />, title: text.again },
    { picture: <ScanSearch aria-hidden />, title: text.mistakes },
  ];
  return (
    <LearnPage half="puzzles">
      <div className="puzzle-ways">
        <DailyCard />
        <Rows>
          <Row picture={<Puzzle aria-hidden />} title={text.rated} hint={text.rating(describeRating(standing.rating))}>
            <Button primary onClick={() => goTo(`${LEARN.puzzle}/any`)}>
              {text.start}
            </Button>
          </Row>
          <LinkRow
            picture={<Timer aria-hidden />}
            title={text.run}
            hint={standing.bestRun > 0 ? text.best(standing.bestRun) : text.runHint}
            onClick={() => goTo(LEARN.run)}
          />
          {due > 0 ? (
            <LinkRow {...again} hint={text.waiting(due)} onClick={() => goTo(`${LEARN.puzzle}/missed`)} />
          ) : (
            <Row {...again} hint={missed > 0 ? text.comingBack(missed) : text.againHint} />
          )}
          {standing.mistakes.length > 0 ? (
            <LinkRow
              {...mistakes}
              hint={waiting > 0 ? text.waiting(waiting) : text.nothingWaits}
              onClick={() => goTo(LEARN.mistakes)}
            />
          ) : (
            <Row {...mistakes} hint={text.mistakesHint} />
          )}
        </Rows>
      </div>
      <Themes standing={standing} title={text.byLength} themes={LENGTHS} />
      <Themes standing={standing} title={text.byTactic} themes={TACTICS} />
      <Themes standing={standing} title={text.byName} themes={MATE_NAMES} />
      <OwnProblems />
    </LearnPage>
  );
}
