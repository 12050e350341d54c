// What a search needs of one file's games. All of it stays in memory, so it is three flat values and not an object a game.
import { RESULTS, type GameResult } from '../../shared/records/record';
import type { Searched } from './entry';
import type { Span } from './pgn-file';

export interface IndexedGame extends Searched, Span {
  /** Its row in the catalog. */
  readonly row: number;
  readonly lines: Uint16Array;
}

const COLUMN = { row: 0, from: 1, to: 2, hasResult: 3, result: 4, day: 5, red: 6, black: 7, event: 8, linesEnd: 9 };
const WIDTH = Object.keys(COLUMN).length;

export class FileIndex {
  readonly size: number;

  constructor(
    readonly columns: Uint32Array,
    readonly lines: Uint16Array,
    /** Each distinct name and event, folded, on a line of its own. */
    readonly words: string,
  ) {
    this.size = columns.length / WIDTH;
  }

  static of(games: readonly IndexedGame[]): FileIndex {
    const columns = new Uint32Array(games.length * WIDTH);
    const lines = new Uint16Array(games.reduce((sum, game) => sum + game.lines.length, 0));
    const offsets = new Map<string, number>();
    let [wordsEnd, linesEnd] = [0, 0];
    function offsetOf(word: string): number {
      if (!offsets.has(word)) {
        offsets.set(word, wordsEnd);
        wordsEnd += word.length + 1;
      }
      return offsets.get(word)!;
    }
    for (const [place, game] of games.entries()) {
      lines.set(game.lines, linesEnd);
      linesEnd += game.lines.length;
      const words = [game.red, game.black, game.event].map(offsetOf);
      const { row, from, to, hasResult, result, day } = game;
      columns.set([row, from, to, Number(hasResult), RESULTS.indexOf(result), day, ...words, linesEnd], place * WIDTH);
    }
    return new FileIndex(columns, lines, [...offsets.keys(), ''].join('\n'));
  }

  row(place: number): number {
    return this.cell(place, COLUMN.row);
  }

  rows(): number[] {
    return Array.from({ length: this.size }, (_, place) => this.row(place));
  }

  result(place: number): GameResult {
    return RESULTS[this.cell(place, COLUMN.result)]!;
  }

  day(place: number): number {
    return this.cell(place, COLUMN.day);
  }

  red(place: number): string {
    return this.word(place, COLUMN.red);
  }

  black(place: number): string {
    return this.word(place, COLUMN.black);
  }

  event(place: number): string {
    return this.word(place, COLUMN.event);
  }

  /** Also where the game before it ends. */
  linesStart(place: number): number {
    return place === 0 ? 0 : this.cell(place - 1, COLUMN.linesEnd);
  }

  span(place: number): Span {
    const [from, to] = [this.cell(place, COLUMN.from), this.cell(place, COLUMN.to)];
    return { from, to, hasResult: this.cell(place, COLUMN.hasResult) === 1 };
  }

  game(place: number): IndexedGame {
    return {
      row: this.row(place),
      result: this.result(place),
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

  private word(place: number, column: number): string {
    const from = this.cell(place, column);
    return this.words.slice(from, this.words.indexOf('\n', from));
  }
}
