// Where a list's exercises come from: the course, the puzzles, the library, the editor, or a lesson.
import { useEffect, useMemo, useState, type ReactNode } from 'react';
import { MAX_ITEMS, type Item, type Lesson } from '../../../shared/club/lessons/item';
import { itemOfRecord } from '../../../shared/club/lessons/open-item';
import { READY_KEYS, readyItems } from '../../../shared/club/lessons/ready';
import { COURSE_STRINGS } from '../../../shared/i18n/course/languages';
import { LEARN_STRINGS } from '../../../shared/i18n/learn/languages';
import { PEOPLE_STRINGS } from '../../../shared/i18n/people/languages';
import { STUDY_STRINGS } from '../../../shared/i18n/study/languages';
import { TEACHING_STRINGS } from '../../../shared/i18n/teaching/languages';
import { COURSE } from '../../../shared/learn/course/course';
import { idOfStep } from '../../../shared/learn/course/steps';
import { canBeSolved } from '../../../shared/learn/problems';
import { idOf } from '../../../shared/learn/puzzles/bundled';
import { puzzlesOn } from '../../../shared/learn/puzzles/choice';
import { THEMES, type Theme } from '../../../shared/learn/puzzles/themes';
import { MY_GAMES, type Collection } from '../../../shared/owner/library';
import { parsePgn } from '../../../shared/records/read-pgn';
import { lineOf, type GameRecord } from '../../../shared/records/record';
import { tagValue, headlineOf } from '../../../shared/records/tags';
import { parseFen, START_FEN } from '../../../shared/rules/fen';
import type { Position } from '../../../shared/rules/position';
import { EditorButton } from '../../parts/EditorButton';
import { describeTheme } from '../../parts/learn-words';
import { askLibrary } from '../../services/library';
import { useOwner } from '../../services/owner';
import { inBackground } from '../../services/trouble';
import { Button } from '../../ui/Button';
import { Choice } from '../../ui/Choice';
import { Select } from '../../ui/Select';
import { useLanguage, useStrings } from '../../ui/settings';
import { TextField } from '../../ui/TextField';
import { PositionDialog } from './PositionDialog';
import { usePeople } from './use-people';

interface SourceProps {
  readonly chosen: readonly Item[];
  readonly onAdd: (items: readonly Item[]) => void;
}

function AddButton({ items, chosen, onAdd }: SourceProps & { readonly items: readonly Item[] }): ReactNode {
  const text = useStrings(TEACHING_STRINGS).teaching.sources;
  const fresh = items.filter(({ id }) => !chosen.some((each) => each.id === id));
  return (
    <Button disabled={fresh.length === 0} onClick={() => onAdd(fresh)}>
      {text.add(fresh.length)}
    </Button>
  );
}

const COURSE_PARTS = COURSE.flatMap(([part, lessons]) => [
  { part, lesson: undefined, steps: lessons.flatMap(({ steps }) => steps) },
  ...lessons.map(({ key, steps }) => ({ part, lesson: key, steps })),
]);

function FromCourse(props: SourceProps): ReactNode {
  const {
    teaching: { sources: text },
    course,
  } = useStrings(TEACHING_STRINGS, COURSE_STRINGS);
  const [at, setAt] = useState('0');
  const nameOf = ({ part, lesson }: (typeof COURSE_PARTS)[number]): string =>
    lesson ? `\u2003${course.lessons[lesson][0]}` : course.parts[part];
  return (
    <>
      <Select
        label={text.part}
        value={at}
        options={Object.keys(COURSE_PARTS)}
        show={(each) => nameOf(COURSE_PARTS[Number(each)]!)}
        onChange={setAt}
      />
      <AddButton {...props} items={COURSE_PARTS[Number(at)]!.steps.map((step) => ({ id: idOfStep(step) }))} />
    </>
  );
}

const DIFFICULTIES = ['easy', 'middling', 'hard'] as const;

function FromPuzzles(props: SourceProps): ReactNode {
  const strings = useStrings(TEACHING_STRINGS, LEARN_STRINGS);
  const [text, language] = [strings.teaching.sources, useLanguage()];
  const [theme, setTheme] = useState<Theme>('mate-in-1');
  const [level, setLevel] = useState<(typeof DIFFICULTIES)[number]>('easy');
  const [count, setCount] = useState('6');
  // Those that have been set before would count as done already.
  const set = new Set(
    [...props.chosen, ...(usePeople(useOwner().state.console!)?.works.flatMap(({ items }) => items) ?? [])].map(
      ({ id }) => id,
    ),
  );
  const all = puzzlesOn(theme);
  const items = all
    .slice(Math.floor((all.length * DIFFICULTIES.indexOf(level)) / DIFFICULTIES.length))
    .map((puzzle) => ({ id: idOf(puzzle) }))
    .filter(({ id }) => !set.has(id));
  return (
    <>
      <Select
        label={text.theme}
        value={theme}
        options={THEMES.filter((each) => puzzlesOn(each).length > 0)}
        show={(each) => describeTheme(strings, each, language)}
        onChange={setTheme}
      />
      <Select label={text.level} value={level} options={DIFFICULTIES} show={(each) => text[each]} onChange={setLevel} />
      <Select
        label={text.howMany}
        value={count}
        options={['1', '3', '6', '12', '24']}
        show={String}
        onChange={setCount}
      />
      <AddButton {...props} items={items.slice(0, Number(count))} />
    </>
  );
}

function FromLibrary(props: SourceProps): ReactNode {
  const { teaching, search, learn } = useStrings(TEACHING_STRINGS, STUDY_STRINGS, LEARN_STRINGS);
  const [collections, setCollections] = useState<readonly Collection[]>([]);
  const [source, setSource] = useState('');
  const [sought, setSought] = useState('');
  const [found, setFound] = useState<{ readonly total: number; readonly records: readonly GameRecord[] }>({
    total: 0,
    records: [],
  });
  const [one, setOne] = useState('');
  useEffect(() => inBackground(askLibrary('collections').then(setCollections)), []);
  useEffect(() => {
    let isWanted = true;
    async function look(): Promise<void> {
      const query = { source: source || undefined };
      const byPlayer = await askLibrary('records', { ...query, player: sought }, 0, MAX_ITEMS);
      const { total, pgns } =
        byPlayer.total > 0 ? byPlayer : await askLibrary('records', { ...query, event: sought }, 0, MAX_ITEMS);
      if (isWanted) setFound({ total, records: pgns.map((pgn) => parsePgn(pgn)).filter(canBeSolved) });
      if (isWanted) setOne('');
    }
    inBackground(look());
    return () => void (isWanted = false);
  }, [source, sought]);
  const items = useMemo(() => found.records.map(itemOfRecord), [found]);
  const nameOf = (each: string): string =>
    each === ''
      ? search.allGames
      : each === MY_GAMES
        ? search.myGames
        : collections.find((other) => other.source === each)!.name;
  const titleOf = (at: string): string => {
    const { tags } = found.records[Number(at)]!;
    return tagValue(tags, 'Title') || headlineOf(tags) || learn.problem(Number(at) + 1);
  };
  return (
    <>
      <Select
        label={search.collection}
        value={source}
        options={['', ...collections.map((each) => each.source)]}
        show={nameOf}
        onChange={setSource}
      />
      <TextField label={teaching.sources.search} value={sought} onText={setSought} />
      <Select
        label={teaching.sources.which}
        value={one}
        options={['', ...Object.keys(items)]}
        show={(at) => (at === '' ? teaching.sources.all : titleOf(at))}
        onChange={setOne}
      />
      <AddButton {...props} items={one === '' ? items : [items[Number(one)]!]} />
      {found.total > MAX_ITEMS && <p className="soft">{learn.onlyFirst(MAX_ITEMS)}</p>}
    </>
  );
}

function FromEditor({ onAdd }: SourceProps): ReactNode {
  const [start, setStart] = useState<Position>();

  function take(fen: string): void {
    const position = parseFen(fen);
    if (position.ok) setStart(position.value);
  }

  return (
    <>
      <EditorButton fen={START_FEN} onFen={take} />
      {start && (
        <PositionDialog
          item={itemOfRecord({ tags: {}, result: '*', start, root: lineOf([]) })}
          onSave={(item) => onAdd([item])}
          onClose={() => setStart(undefined)}
        />
      )}
    </>
  );
}

function FromLesson(props: SourceProps): ReactNode {
  const { teaching, people } = useStrings(TEACHING_STRINGS, PEOPLE_STRINGS);
  const text = teaching.sources;
  const { api } = useOwner();
  const [saved, setSaved] = useState<readonly Lesson[]>([]);
  const [at, setAt] = useState('0');
  useEffect(() => inBackground(api.listLessons().then(setSaved)), [api]);
  const lessons = [...READY_KEYS.map((key) => ({ title: people.ready[key], items: readyItems(key) })), ...saved];
  return (
    <>
      <Select
        label={text.lessons}
        value={at}
        options={Object.keys(lessons)}
        show={(each) => lessons[Number(each)]!.title}
        onChange={setAt}
      />
      <AddButton {...props} items={lessons[Number(at)]!.items} />
    </>
  );
}

const SOURCES = {
  course: FromCourse,
  puzzles: FromPuzzles,
  library: FromLibrary,
  editor: FromEditor,
  lessons: FromLesson,
};

export function ItemSources(props: SourceProps): ReactNode {
  const text = useStrings(TEACHING_STRINGS).teaching.sources;
  const [source, setSource] = useState<keyof typeof SOURCES>('course');
  const Source = SOURCES[source];
  return (
    <>
      <Choice
        label={text.title}
        value={source}
        options={Object.keys(SOURCES) as (keyof typeof SOURCES)[]}
        show={(each) => text[each]}
        onChange={setSource}
      />
      <div className="roster-tools">
        <Source {...props} />
      </div>
    </>
  );
}
