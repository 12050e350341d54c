// What a search needs of one file's games. All of it stays in memory, so it is a few flat values and not an object a game.
import { deflateRawSync, inflateRawSync } from 'node:zlib';
import { STANDARD_NAMES } from '../../shared/openings/names';
import { RESULTS, type GameResult } from '../../shared/records/record';
import type { Searched } from './entry';
import type { Span } from './pgn-file';

export interface IndexedGame extends Searched, Span {
  /** Its row in the catalog. */
  readonly row: number;
  readonly lines: Uint16Array;
  readonly opening: string | undefined;
}

const COLUMN = { row: 0, from: 1, to: 2, opening: 3, result: 4, day: 5, red: 6, black: 7, event: 8, linesEnd: 9 };
const OPENINGS = [undefined, ...Object.keys(STANDARD_NAMES)];
/** Added to a result's number if the game's text ends with it. */
const HAS_RESULT = RESULTS.length;
const WIDTH = Object.keys(COLUMN).length;

/** Distinct words, each on a line of its own, and known by where they begin. */
class WordList {
  private readonly offsets = new Map<string, number>();
  private length = 0;

  offsetOf(word: string): number {
    if (!this.offsets.has(word)) {
      this.offsets.set(word, this.length);
      this.length += word.length + 1;
    }
    return this.offsets.get(word)!;
  }

  get text(): string {
    return [...this.offsets.keys(), ''].join('\n');
  }
}

function wordAt(text: string, offset: number): string {
  return text.slice(offset, text.indexOf('\n', offset));
}

export class FileIndex {
  readonly size: number;
  private events: string | undefined;

  constructor(
    readonly columns: Uint32Array,
    readonly lines: Uint16Array,
    readonly names: string,
    /** Nearly every game has words of its own here, so they stay compressed until a search needs them. */
    readonly packedEvents: Uint8Array,
  ) {
    this.size = columns.length / WIDTH;
  }

  static of(games: readonly IndexedGame[]): FileIndex {
    const columns = new Uint32Array(games.length * WIDTH);
    const lines = new Uint16Array(games.reduce((sum, game) => sum + game.lines.length, 0));
    const [names, events] = [new WordList(), new WordList()];
    let linesEnd = 0;
    for (const [place, game] of games.entries()) {
      lines.set(game.lines, linesEnd);
      linesEnd += game.lines.length;
      const words = [names.offsetOf(game.red), names.offsetOf(game.black), events.offsetOf(game.event)];
      const { row, from, to, hasResult, result, day, opening } = game;
      const outcome = RESULTS.indexOf(result) + (hasResult ? HAS_RESULT : 0);
      columns.set([row, from, to, OPENINGS.indexOf(opening), outcome, day, ...words, linesEnd], place * WIDTH);
    }
    // A copy, or it would keep the whole of the compressor's buffer.
    const packedEvents = new Uint8Array(deflateRawSync(Buffer.from(events.text, 'utf16le')));
    return new FileIndex(columns, lines, names.text, packedEvents);
  }

  row(place: number): number {
    return this.cell(place, COLUMN.row);
  }

  rows(): number[] {
    return Array.from({ length: this.size }, (_, place) => this.row(place));
  }

  result(place: number): GameResult {
    return RESULTS[this.cell(place, COLUMN.result) % HAS_RESULT]!;
  }

  opening(place: number): string | undefined {
    return OPENINGS[this.cell(place, COLUMN.opening)];
  }

  day(place: number): number {
    return this.cell(place, COLUMN.day);
  }

  red(place: number): string {
    return wordAt(this.names, this.cell(place, COLUMN.red));
  }

  black(place: number): string {
    return wordAt(this.names, this.cell(place, COLUMN.black));
  }

  event(place: number): string {
    this.events ??= inflateRawSync(this.packedEvents).toString('utf16le');
    return wordAt(this.events, this.cell(place, COLUMN.event));
  }

  /** Also where the game before it ends. */
  linesStart(place: number): number {
    return place === 0 ? 0 : this.cell(place - 1, COLUMN.linesEnd);
  }

  span(place: number): Span {
    const [from, to] = [this.cell(place, COLUMN.from), this.cell(place, COLUMN.to)];
    return { from, to, hasResult: this.cell(place, COLUMN.result) >= HAS_RESULT };
  }

  game(place: number): IndexedGame {
    return {
      row: this.row(place),
      result: this.result(place),
      opening: this.opening(place),
      day: this.day(place),
      red: this.red(place),
      black: this.black(place),
      event: this.event(place),
      lines: this.lines.subarray(this.linesStart(place), this.linesStart(place + 1)),
      ...this.span(place),
    };
  }

  private cell(place: number, column: number): number {
    return this.columns[place * WIDTH + column]!;
  }
}
