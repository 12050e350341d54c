// From an item to the exercise that it stands for, and from a record to an item.
import { PLACES, type Place } from '../../learn/course/course';
import { idOfStep } from '../../learn/course/steps';
import type { Exercise } from '../../learn/exercise';
import { problemOf } from '../../learn/problems';
import { bundledPuzzles, exerciseOfPuzzle, idOf } from '../../learn/puzzles/bundled';
import type { Listed } from '../../learn/puzzles/rows';
import { THEMES, type Theme } from '../../learn/puzzles/themes';
import { writeMove, type Notation } from '../../notation/write';
import { readPgn } from '../../records/read-pgn';
import { lineOf, mainLine, type GameRecord } from '../../records/record';
import { replay } from '../../records/replay';
import { headlineOf, tagValue, withoutEmpty } from '../../records/tags';
import { makePgn } from '../../records/write-pgn';
import { withMove, type Game } from '../../rules/game';
import type { Move } from '../../rules/position';
import type { Item } from './item';

/** At most one of `place`, `puzzle` and `record` is there. */
export interface Opened {
  readonly exercise: Exercise;
  readonly themes: readonly Theme[];
  readonly place?: Place;
  readonly puzzle?: Listed;
  readonly record?: GameRecord;
}

export function openBundled(id: string): Opened | undefined {
  const place = PLACES.find(({ step }) => idOfStep(step) === id);
  if (place) return { exercise: place.step.open(), themes: place.step.theme ? [place.step.theme] : [], place };
  const puzzle = bundledPuzzles().find((each) => idOf(each) === id);
  return puzzle && { exercise: exerciseOfPuzzle(puzzle), themes: puzzle.themes, puzzle };
}

/** Nothing, if it is a newer copy's. */
export function openItem({ id, pgn }: Item): Opened | undefined {
  if (pgn === undefined) return openBundled(id);
  const [draft] = readPgn(pgn);
  if (!draft) return undefined;
  const { record } = replay(draft);
  const named = tagValue(record.tags, 'Themes').split(' ');
  const themes = THEMES.filter((theme) => named.includes(theme));
  return { exercise: { ...problemOf(record).exercise, id }, themes, record };
}

/** Only the position, its title and its main line go to the pupils. */
export function itemOfRecord(record: GameRecord): Item {
  const { tags, root } = record;
  const Title = tagValue(tags, 'Title') || headlineOf(tags);
  const bare = {
    ...record,
    tags: withoutEmpty({ Title, Goal: tags.Goal, Themes: tags.Themes }),
    root: lineOf(mainLine(root)),
  };
  return { id: problemOf(bare).exercise.id, pgn: makePgn(bare, 'iccs') };
}

/** The exercise's game after these moves, if they are legal. Where stars are collected, the other side stands still. */
export function playedOn({ game: start, goal }: Exercise, moves: readonly Move[]): Game | undefined {
  const { turn } = start.position;
  return moves.reduce<Game | undefined>((game, move) => {
    const after = game && withMove(game, move);
    return after && goal.kind === 'stars' ? { ...after, position: { ...after.position, turn } } : after;
  }, start);
}

export function writeLine(notation: Notation, exercise: Exercise, line: readonly Move[]): string {
  return line
    .map((move, at) => writeMove(notation, playedOn(exercise, line.slice(0, at))!.position, move))
    .join('\u2003');
}
