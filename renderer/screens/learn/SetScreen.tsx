// The records of a collection or a search, as problems.
import { useEffect, useState, type ReactNode } from 'react';
import { Redirect } from 'wouter';
import { LEARN_STRINGS } from '../../../shared/i18n/learn/languages';
import { STUDY_STRINGS } from '../../../shared/i18n/study/languages';
import { canBeSolved, idOfProblem } from '../../../shared/learn/problems';
import type { Standing } from '../../../shared/learn/progress/standing';
import { parsePgn } from '../../../shared/records/read-pgn';
import type { GameRecord } from '../../../shared/records/record';
import { headlineOf, tagValue } from '../../../shared/records/tags';
import { Meter } from '../../parts/StarRow';
import { LEARN, queryIn } from '../../services/learning';
import { need } from '../../services/services';
import { inBackground } from '../../services/trouble';
import { Button } from '../../ui/Button';
import { goTo } from '../../ui/navigation';
import { Page } from '../../ui/Page';
import { useStrings } from '../../ui/settings';
import { ProblemScreen } from './ProblemScreen';
import { Tiles } from './Tiles';

const MOST_PROBLEMS = 3000;

interface Loaded {
  readonly total: number;
  readonly problems: readonly { readonly record: GameRecord; readonly id: string }[];
}

interface SetScreenProps {
  readonly standing: Standing;
  /** The search, as it stands in the address. */
  readonly segment: string;
  /** Counting from 1. Without it, the whole set is shown. */
  readonly number: string | undefined;
}

function useProblems(segment: string): Loaded | undefined {
  const [loaded, setLoaded] = useState<Loaded>();
  useEffect(() => {
    async function load(): Promise<void> {
      const { total, pgns } = await need('ownGames').records(queryIn(segment), 0, MOST_PROBLEMS);
      const records = pgns.map((pgn) => parsePgn(pgn)).filter(canBeSolved);
      setLoaded({ total, problems: records.map((record) => ({ record, id: idOfProblem(record) })) });
    }
    inBackground(load());
  }, [segment]);
  return loaded;
}

export function titleOfProblem({ tags }: GameRecord): string {
  return tagValue(tags, 'Title') || headlineOf(tags);
}

export function SetScreen({ standing: { marks }, segment, number }: SetScreenProps): ReactNode {
  const { learn: text, solving, library } = useStrings(STUDY_STRINGS, LEARN_STRINGS);
  const loaded = useProblems(segment);
  const { problems = [], total = 0 } = loaded ?? {};
  const addressOf = (at: number): string => `${LEARN.problem}/${segment}/${at + 1}`;

  if (number !== undefined) {
    const at = Number(number) - 1;
    const { record } = problems[at] ?? {};
    if (!record) return loaded && <Redirect to={`${LEARN.set}/${segment}`} replace />;
    const go = (): void => goTo(addressOf(at + 1), { replace: true });
    return (
      <ProblemScreen
        key={at}
        record={record}
        title={titleOfProblem(record) || text.problem(at + 1)}
        place={{ at, of: problems.length }}
        next={problems[at + 1] && { label: solving.next, go }}
      />
    );
  }

  const tiles = problems.map(({ record, id }, at) => ({
    to: addressOf(at),
    label: text.problem(at + 1),
    name: titleOfProblem(record),
    stars: marks.get(id)?.stars ?? 0,
  }));
  const done = tiles.filter(({ stars }) => stars > 0).length;
  const next = tiles.find(({ stars }) => stars === 0);
  return (
    <Page title={queryIn(segment).name || text.own} className="learn">
      {!loaded && <p role="status">{library.loading}</p>}
      {loaded && tiles.length === 0 && <p className="card form soft">{text.noProblems}</p>}
      {tiles.length > 0 && (
        <>
          <Meter done={done} all={tiles.length} />
          <div className="row-actions">
            <span className="soft">{text.done(done, tiles.length)}</span>
            {next && (
              <Button primary onClick={() => goTo(next.to)}>
                {done > 0 ? text.goOn : text.start}
              </Button>
            )}
          </div>
        </>
      )}
      <Tiles tiles={tiles} />
      {total > MOST_PROBLEMS && <p className="soft">{text.onlyFirst(MOST_PROBLEMS)}</p>}
    </Page>
  );
}
