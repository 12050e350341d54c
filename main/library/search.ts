import { computerName, LEVELS } from '../../shared/engine/answers';
import { STRINGS } from '../../shared/i18n/dictionaries';
import { STUDY_STRINGS } from '../../shared/i18n/study/languages';
import type { Query, Score } from '../../shared/owner/library';
import { parseSetup } from '../../shared/rules/fen';
import type { Position } from '../../shared/rules/position';
import { unchecked } from '../../shared/rules/setup';
import type { Side } from '../../shared/rules/sides';
import { dayNumber } from './entry';
import type { FileIndex } from './file-index';
import { fold } from './fold';
import type { ShelvedFile } from './indexed-files';
import { PositionFinder } from './lines';
import { openingsMatching } from './openings';

const COMPUTER = fold('Chuhe level');
/** What a row shows in place of a name or a title that is not in the record, in every language. */
const COMPUTER_NAMES = LEVELS.map((level) =>
  fold([computerName(level), ...Object.values(STRINGS).map(({ standIn }) => standIn.computer(level))].join('|')),
);
const UNTITLED = fold(
  Object.values(STUDY_STRINGS)
    .map(({ library }) => library.untitled)
    .join('|'),
);

function asShown(name: string): string {
  return (name.startsWith(COMPUTER) && COMPUTER_NAMES[Number(name.slice(COMPUTER.length)) - 1]) || name;
}

export function positionIn(fen: string): Position | undefined {
  const setup = parseSetup(fen);
  return setup.ok ? unchecked(setup.value) : undefined;
}

/** A row puts a dash between its players and a dot between its details, and either may be copied with them. */
function wordsOf(text = ''): string[] {
  return text
    .split(/[\s–·]+/)
    .map(fold)
    .filter(Boolean);
}

/** The last day that a year or a month could mean. */
function endOf(day: number): number {
  return day + (day % 10_000 === 0 ? 9999 : day % 100 === 0 ? 99 : 0);
}

/** Tests games against a query. */
export class Matcher {
  readonly finder: PositionFinder | undefined;
  /** Which side the player had in the game last tested. `both` names fit if two players share a surname. */
  side: Side | 'both' | undefined;
  private readonly playerWords: readonly string[];
  private readonly eventWords: readonly string[];
  private readonly openings: ReadonlySet<string | undefined> | undefined;
  private readonly from: number;
  private readonly to: number;

  constructor(private readonly query: Query) {
    const position = query.fen ? positionIn(query.fen) : undefined;
    this.finder = position && new PositionFinder(position, query.withMirror ?? false);
    this.playerWords = wordsOf(query.player);
    this.eventWords = wordsOf(query.event);
    this.openings = openingsMatching(query.opening ?? '');
    this.from = dayNumber(query.from ?? '');
    this.to = query.to ? endOf(dayNumber(query.to)) : 0;
  }

  /** Calls `found` for each game in turn, while `side` and `finder` still tell of it. */
  scan({ index, source }: ShelvedFile, found: (place: number) => void): void {
    const { query, finder } = this;
    if ((query.source && query.source !== source) || (query.fen && !finder)) return;
    const { names } = index;
    if (!this.playerWords.every((word) => names.includes(word)) && !names.includes(COMPUTER)) return;
    for (let place = 0; place < index.size; place++) {
      if (query.result && index.result(place) !== query.result) continue;
      if (this.openings?.has(index.opening(place)) === false) continue;
      if (!this.fitsDay(index.day(place)) || !this.fitsPlayer(index, place) || !this.fitsEvent(index, place)) continue;
      if (!finder || finder.lookIn(index.lines, index.linesStart(place), index.linesStart(place + 1))) found(place);
    }
  }

  placesIn(file: ShelvedFile): number[] {
    const places: number[] = [];
    this.scan(file, (place) => places.push(place));
    return places;
  }

  /** A game known only by its year is in any range that touches that year. */
  private fitsDay(day: number): boolean {
    const { from, to } = this;
    return (!from && !to) || (day > 0 && endOf(day) >= from && (!to || day <= to));
  }

  private fitsPlayer(index: FileIndex, place: number): boolean {
    const { playerWords: words, query } = this;
    if (words.length === 0) return true;
    const red = asShown(index.red(place));
    const black = asShown(index.black(place));
    let isRed = true;
    let isBlack = true;
    for (const word of words) {
      const inRed = red.includes(word);
      const inBlack = black.includes(word);
      if (!inRed && !inBlack) return false;
      isRed &&= inRed;
      isBlack &&= inBlack;
    }
    // Two players are named, and the first is the one whose side is meant.
    if (!isRed && !isBlack) [isRed, isBlack] = [red.includes(words[0]!), black.includes(words[0]!)];
    this.side = query.side ?? (isRed && isBlack ? 'both' : isRed ? 'red' : 'black');
    return !query.side || (query.side === 'red' ? isRed : isBlack);
  }

  private fitsEvent(index: FileIndex, place: number): boolean {
    if (this.eventWords.length === 0) return true;
    const event = index.event(place) || (index.red(place) || index.black(place) ? '' : UNTITLED);
    return this.eventWords.every((word) => event.includes(word));
  }
}

export interface Found {
  readonly total: number;
  /** Of the files that the games are in. */
  readonly names: readonly string[];
  readonly score: Score | undefined;
  readonly slice: (from: number, to: number) => { readonly file: ShelvedFile; readonly place: number }[];
}

/** A game's rank and its number fit in one double, and those sort far faster than objects do. */
const NUMBERS = 2 ** 26;
const AFTER_EVERY_DAY = 30_000_000;

export function search(shelved: Iterable<ShelvedFile>, query: Query): Found {
  const { order = 'added' } = query;
  const files = [...shelved].sort((a, b) => b.addedAt - a.addedAt || (a.name < b.name ? -1 : 1));
  const matcher = new Matcher(query);
  const keys = new Float64Array(files.reduce((sum, { index }) => sum + index.size, 0));
  const score = { wins: 0, draws: 0, losses: 0 };
  const [firsts, names]: [number[], string[]] = [[], []];
  let [first, total] = [0, 0];
  for (const file of files) {
    const before = total;
    matcher.scan(file, (place) => {
      const day = order === 'added' ? 0 : file.index.day(place);
      const rank = day > 0 && order === 'oldest' ? day : AFTER_EVERY_DAY - day;
      keys[total++] = rank * NUMBERS + first + place;
      const result = file.index.result(place);
      if (!matcher.side || matcher.side === 'both' || result === '*') return;
      score[result === '1/2-1/2' ? 'draws' : (result === '1-0') === (matcher.side === 'red') ? 'wins' : 'losses']++;
    });
    if (total > before) names.push(file.name);
    firsts.push(first);
    first += file.index.size;
  }
  const found = keys.subarray(0, total);
  if (order !== 'added') found.sort();
  return {
    total,
    names,
    score: score.wins + score.draws + score.losses > 0 ? score : undefined,
    slice: (from, to) =>
      Array.from(found.subarray(from, to), (key) => {
        const number = key % NUMBERS;
        const at = firsts.findLastIndex((each) => each <= number);
        return { file: files[at]!, place: number - firsts[at]! };
      }),
  };
}
