import type { ReactNode } from 'react';
import { COURSE_STRINGS } from '../../../shared/i18n/course/languages';
import { LEARN_STRINGS } from '../../../shared/i18n/learn/languages';
import { COURSE, nextPlace, PLACES, starsAt, starsOfLesson, type LessonKey } from '../../../shared/learn/course/course';
import type { Lesson } from '../../../shared/learn/course/steps';
import { EXPERIENCE } from '../../../shared/learn/progress/entries';
import type { Standing } from '../../../shared/learn/progress/standing';
import { Disc } from '../../board/Disc';
import { Miniature } from '../../board/Miniature';
import { PieceSetChoice } from '../../parts/PieceSetChoice';
import { Row, Rows } from '../../parts/Rows';
import { Meter, StarRow } from '../../parts/StarRow';
import { LEARN } from '../../services/learning';
import { record } from '../../services/progress';
import { Button } from '../../ui/Button';
import { Choice } from '../../ui/Choice';
import { goTo } from '../../ui/navigation';
import { Page } from '../../ui/Page';
import { useLanguage, useStrings } from '../../ui/settings';
import { LearnPage } from './LearnPage';
import { Tiles } from './Tiles';

interface Props {
  readonly standing: Standing;
}

interface LessonProps extends Props {
  readonly lesson: Lesson<LessonKey>;
}

function LessonRow({ standing, lesson }: LessonProps): ReactNode {
  const [title, gist] = useStrings(COURSE_STRINGS).course.lessons[lesson.key];
  const {
    key,
    emblem: [side, role],
    steps,
  } = lesson;
  const done = steps.filter((step) => starsAt(standing, step) > 0).length;
  // A lesson not yet begun has nothing to choose from.
  const to = done === 0 ? `${LEARN.step}/${steps[0]!.key}` : `${LEARN.lesson}/${key}`;
  return (
    <li>
      <button type="button" className="row" onClick={() => goTo(to)}>
        <Disc side={side} role={role} />
        <span className="row-text">
          <strong>{title}</strong> <span className="soft">{gist}</span>
        </span>
        {done > 0 && done < steps.length ? (
          <Meter done={done} all={steps.length} />
        ) : (
          <StarRow count={starsOfLesson(standing, lesson)} />
        )}
      </button>
    </li>
  );
}

function Onward({ standing }: Props): ReactNode {
  const { learn: text, course } = useStrings(LEARN_STRINGS, COURSE_STRINGS);
  const readsChinese = useLanguage().startsWith('zh');
  const next = nextPlace(standing);
  const done = PLACES.filter(({ step }) => starsAt(standing, step) > 0).length;
  return (
    <div className="onward">
      <Meter done={done} all={PLACES.length} />
      <Rows>
        {next ? (
          <Row
            picture={<Disc side={next.lesson.emblem[0]} role={next.lesson.emblem[1]} />}
            title={course.lessons[next.lesson.key][0]}
            hint={text.done(done, PLACES.length)}
          >
            <Button primary onClick={() => goTo(`${LEARN.step}/${next.step.key}`)}>
              {done > 0 ? text.goOn : text.start}
            </Button>
          </Row>
        ) : (
          <Row title={text.finished} hint={text.done(done, PLACES.length)} />
        )}
      </Rows>
      {done === 0 && (
        <div className="card form">
          <Choice
            label={text.welcome}
            value={standing.experience ?? 'none'}
            options={EXPERIENCE}
            show={(experience) => text[experience]}
            onChange={(experience) => record({ kind: 'start', experience })}
          />
          {!readsChinese && <PieceSetChoice />}
        </div>
      )}
    </div>
  );
}

/** The map of the course. Nothing in it is locked. */
export function CourseScreen({ standing }: Props): ReactNode {
  const { course } = useStrings(COURSE_STRINGS);
  return (
    <LearnPage half="course">
      <Onward standing={standing} />
      <div className="learn-columns">
        {COURSE.map(([part, lessons], at) => (
          <Rows key={part} title={`${at + 1} · ${course.parts[part]}`}>
            {lessons.map((lesson) => (
              <LessonRow key={lesson.key} standing={standing} lesson={lesson} />
            ))}
          </Rows>
        ))}
      </div>
    </LearnPage>
  );
}

export function LessonScreen({ standing, lesson }: LessonProps): ReactNode {
  const { learn, course } = useStrings(LEARN_STRINGS, COURSE_STRINGS);
  const [title, gist] = course.lessons[lesson.key];
  const tiles = lesson.steps.map((step, at) => {
    const { position } = step.open().game;
    return {
      to: `${LEARN.step}/${step.key}`,
      label: learn.step(at + 1),
      stars: starsAt(standing, step),
      picture: <Miniature position={position} bottom={position.turn} />,
    };
  });
  return (
    <Page title={title} className="learn">
      <p className="soft">{gist}</p>
      <Tiles tiles={tiles} />
    </Page>
  );
}
