import { useEffect, type ReactNode } from 'react';
import { Redirect, Route, Switch } from 'wouter';
import { PLACES } from '../../../shared/learn/course/course';
import { ADDRESS, fenIn } from '../../services/addresses';
import { LEARN } from '../../services/learning';
import { useStanding } from '../../services/progress';
import { fetchEngine } from '../../services/thinking';
import { ClassScreen } from './ClassScreen';
import { CourseScreen, LessonScreen } from './CourseScreen';
import { CourseStep } from './CourseStep';
import { OwnMistakes } from './Mistakes';
import { EndingScreen, GivenScreen } from './Practice';
import { ChosenPuzzle, DailyPuzzle } from './Puzzles';
import { PuzzlesScreen } from './PuzzlesScreen';
import { RunScreen } from './RunScreen';
import { SetScreen } from './SetScreen';
import { WorkScreen } from './WorkScreen';

/** All of Learn. `rest` is its address after `/learn`. */
export function Learning({ rest }: { readonly rest: string | undefined }): ReactNode {
  const standing = useStanding();
  useEffect(fetchEngine, []);
  if (!standing) return null;
  const astray = <Redirect to={ADDRESS.learn} replace />;
  // One route for a set and its problems, so that it is read only once.
  const [, segment, number] = /^(?:solve\/)?set\/(\w*)(?:\/(\w+))?$/.exec(rest ?? '') ?? [];
  if (segment !== undefined) return <SetScreen key={segment} standing={standing} segment={segment} number={number} />;
  return (
    <Switch location={rest ? `${ADDRESS.learn}/${rest}` : ADDRESS.learn}>
      <Route path={ADDRESS.learn}>
        <CourseScreen standing={standing} />
      </Route>
      <Route path={LEARN.puzzles}>
        <PuzzlesScreen standing={standing} />
      </Route>
      <Route path={`${LEARN.lesson}/:key`}>
        {({ key }) => {
          const place = PLACES.find(({ lesson }) => lesson.key === key);
          return place ? <LessonScreen standing={standing} lesson={place.lesson} /> : astray;
        }}
      </Route>
      <Route path={`${LEARN.step}/:key`}>
        {({ key }) => {
          const place = PLACES.find(({ step }) => step.key === key);
          return place ? <CourseStep place={place} /> : astray;
        }}
      </Route>
      <Route path={`${LEARN.puzzle}/:among/:key?`}>
        {({ among, key }) => <ChosenPuzzle standing={standing} among={among} puzzleKey={key} />}
      </Route>
      <Route path={ADDRESS.lesson}>
        <ClassScreen />
      </Route>
      <Route path={`${ADDRESS.work}/:id`}>
        {({ id }) => <WorkScreen standing={standing} id={Number(id)} number={undefined} />}
      </Route>
      <Route path={`${ADDRESS.solve}/work/:id/:at`}>
        {({ id, at }) => <WorkScreen standing={standing} id={Number(id)} number={at} />}
      </Route>
      <Route path={LEARN.daily}>
        <DailyPuzzle standing={standing} />
      </Route>
      <Route path={LEARN.run}>
        <RunScreen standing={standing} />
      </Route>
      <Route path={LEARN.mistakes}>
        <OwnMistakes standing={standing} />
      </Route>
      <Route path={ADDRESS.given}>
        <GivenScreen />
      </Route>
      <Route path={`${LEARN.ending}/:side/:aim/*`}>
        {({ side, aim, '*': fen }) => (
          <EndingScreen
            key={rest}
            fen={fenIn(fen)}
            side={side === 'black' ? side : 'red'}
            aim={aim === 'hold' ? aim : 'win'}
          />
        )}
      </Route>
      <Route>{astray}</Route>
    </Switch>
  );
}
