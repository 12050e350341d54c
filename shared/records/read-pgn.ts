// PGN as people write it: tags may be missing, and titles and advertisements lie between the games.
import { tidyComment, type Draft } from './draft';
import { footnoteAt, mayHaveFootnotes } from './footnotes';
import { parseGlyph } from './glyphs';
import { labelAt, labelsFrom, resultIn } from './labels';
import { matchAt, moveAt, numberedMoveAt, runOfMovesAt, spacedMoveAt } from './move-text';
import { lengthOfNote, RULE } from './notes';
import { PgnCursor } from './pgn-cursor';
import { MOVES_WITHOUT_NUMBERS, PgnGame } from './pgn-game';
import { wordSplitter, type Splitter, type Word } from './pgn-words';
import type { GameRecord } from './record';
import { replay } from './replay';
import type { Spelling } from './spelling';
import { unescapeText } from './unescape';

/** After other words on its line, a game must show that it is more than a remark on the last one. */
const WHOLE_GAME = /[^\n()]{1,200}?\s(?:1-0|0-1|1\/2-1\/2|\*|4\.)/y;
const FIRST_NUMBER = /\n[^\S\n]{0,80}[1１][.．、]/;
const NEXT_WORD = /[^\S\n]{1,20}([^\s{}()[;｛｝（）]{1,40})/y;
/** `C25` is an opening's code as well as a cannon's move. */
const OPENING_CODES = /\bC\d\d(?=\s+\p{sc=Han}|\s+\p{L}{4})/gu;
const OPENING_CODE = new RegExp(OPENING_CODES.source, 'uy');
const ASIDE = /([^\s{}()（）]{1,200})(?:\s[^{}()（）]{0,2000})?[)）]/y;
/** Looking for the end of a note that has none would otherwise take quadratic time. */
const MAX_FAILED_NOTES = 50;

const OPENS_HEADER = /^(?:Title|Event|Red|Black|FEN)$/;
const BRACKETED_GLYPH = /([!?！？]{1,2})[)）]/y;
const BRACKETED_RESULT = /([^\s()（）]{2,7})[)）](?=\s{0,80}$|(?:[^\S\n]{0,80}\n){2})/y;
const TITLE_END = /\n|[{｛]|[\s:：][1１][.．、](?![\d０-９])/g;
export { TAG_LINE } from './pgn-cursor';

class Scanner extends PgnCursor {
  private game: PgnGame;
  private hasSeenTags = false;
  /** The end of a comment that follows a result. Moves that it quotes begin no game. */
  private asideEnd = 0;
  private failedNotes = 0;
  private readonly mayHaveFootnotes: boolean;

  constructor(
    text: string,
    line: number,
    private readonly split: Splitter,
  ) {
    super(text, line);
    this.mayHaveFootnotes = mayHaveFootnotes(text);
    this.game = new PgnGame(line, this.mayHaveFootnotes);
  }

  *games(): Generator<Draft> {
    const { text } = this;
    for (let lastLine = this.line; this.skipBlanks(); lastLine = this.line) {
      const [from, line] = [this.at, this.line];
      const tag = this.readTag();
      if (tag) {
        const { tags, labels, hasBody, closingResult } = this.game;
        const isHeaded = tags.size > 0 || (tag.name === 'FEN' && labels.size > 0 && !labels.has('FEN'));
        if (hasBody || closingResult || !isHeaded || tags.keys().next().value === tag.name)
          yield* this.startGame(from, line, true);
        this.hasSeenTags = true;
        this.game.tag(tag.name, tag.value);
        if (tag.isCut) this.game.warn('cut-short', line);
      } else if (this.beginsLine && this.mayBeHeading() && (yield* this.readHeading(line > lastLine + 1))) {
        this.countLines(from);
      } else {
        if ((this.beginsLine || this.game.closingResult) && this.beginsBareGame(line > lastLine + 1))
          yield* this.startGame(from, line, false);
        if (this.game.closingResult) this.skipAfterResult();
        else this.readMoveText();
        this.beginsLine = false;
      }
      this.game.cover(from, this.at);
    }
    yield* this.startGame(text.length, this.line, false);
  }

  private *startGame(from: number, line: number, isAtTags: boolean): Generator<Draft> {
    const { game } = this;
    this.game = new PgnGame(line, this.mayHaveFootnotes);
    this.failedNotes = 0;
    const hasPosition = game.labels.has('FEN');
    const hasPlayer = ['Red', 'Black', 'redName', 'blackName'].some((name) => game.labels.has(name));
    const isGame =
      game.tags.size > 0 ||
      ((hasPosition || hasPlayer) && game.shaped > 0) ||
      (isAtTags || this.hasSeenTags ? game.isConvincing : hasPosition || game.shaped > 0);
    if (isGame) yield game.finish(from, line);
  }

  /** A quick test, since nearly every line begins with a move number. */
  private mayBeHeading(): boolean {
    const { text, at } = this;
    const isNumber = text.charCodeAt(at) <= 57 && (text[at + 1] === '.' || text[at + 2] === '.');
    return !isNumber && at >= this.asideEnd && !this.game.isInVariation;
  }

  /** Reads a footnote's heading or a label, which may begin another game. */
  private *readHeading(isAfterBlankLine: boolean): Generator<Draft, boolean> {
    const { game, text, at, line } = this;
    const footnote = game.moves > 0 && footnoteAt(text, at);
    if (footnote) {
      game.beginFootnote(footnote);
      this.at = footnote.end;
      return true;
    }
    const label = labelAt(text, at);
    if (!label || (moveAt(label.value, 0, this.split)?.runsOn === false && /^(?:Red|Black)$/.test(label.name)))
      return false;
    const { name, value } = label;
    if (game.moves > 0 && (value.endsWith('。') || this.lengthOfNoteAt(at, true) !== undefined)) return false;
    if (game.moves === 0 && game.tags.has(name)) return false;
    this.at = label.end;
    this.beginsLine = label.sharesLine ?? false;
    const hasResult = game.closingResult !== undefined || resultIn(game.labels.get('Result') ?? '') !== undefined;
    if (
      game.moves > 0 &&
      name === 'Result' &&
      !(hasResult && isAfterBlankLine && labelsFrom(text, at).names.length > 1)
    ) {
      if (!game.closingResult) game.result(resultIn(value) ?? '*', line);
      return true;
    }
    const isAnother = game.moves > 0 ? isAfterBlankLine || !this.isFooter(at) : this.repeatsHeader(name, at);
    if (isAnother) yield* this.startGame(at, line, false);
    this.game.label(name, value);
    return true;
  }

  /** Labels right under the moves are that game's, if they are new to it and no moves come after them. */
  private isFooter(at: number): boolean {
    const { game, text } = this;
    if (game.tags.size > 0) return false;
    const { names, next } = labelsFrom(text, at);
    const isNew = names.every((name) => !game.labels.has(name) && !OPENS_HEADER.test(name));
    if (next >= text.length) return !names.some((name) => name === 'FEN' || game.labels.has(name));
    return isNew && labelAt(text, next) !== undefined;
  }

  /** A header with no moves may be followed by another, but a page may also give its own date or author above a game's. */
  private repeatsHeader(name: string, at: number): boolean {
    const { labels } = this.game;
    if (labels.keys().next().value !== name) return false;
    const repeated = labelsFrom(this.text, at, true).names.filter((each) => labels.has(each));
    if (OPENS_HEADER.test(name) || repeated.length > 1) return true;
    labels.delete(name);
    return false;
  }

  /** Whether another game begins here, which has no tags. */
  private beginsBareGame(isAfterBlankLine: boolean): boolean {
    const { game, text, at } = this;
    if (at < this.asideEnd || game.awaitsFootnoteMoves) return false;
    if (text[at] !== '1' && text[at] !== '１') {
      const run = game.closingResult && this.beginsLine && runOfMovesAt(text, at, this.split, MOVES_WITHOUT_NUMBERS);
      return run ? run.moves === MOVES_WITHOUT_NUMBERS : false;
    }
    if (game.closingResult && this.beginsLine && !this.hasSeenTags) return /[.．]/.test(text.charAt(at + 1));
    if (!this.beginsLine && !matchAt(WHOLE_GAME, text, at)) return false;
    const hasEnded =
      game.closingResult || ((isAfterBlankLine || game.isInDoubt) && game.isPastFirstRound && !game.isInVariation);
    const move = hasEnded ? numberedMoveAt(text, at, this.split) : undefined;
    return move?.round === 1 && !move.skipsHalf;
  }

  private skipAfterResult(): void {
    if (this.readWord() === '{' && this.next('}', this.at) < this.next('{', this.at))
      this.asideEnd = this.next('}', this.at);
  }

  private readMoveText(): void {
    const { game, line } = this;
    const first = this.text[this.at]!;
    if (first === '{' || first === '｛') return this.readComment(first === '｛');
    if (first === ';') return game.comment(this.restOfLine().slice(1));
    if (first === '%' && this.beginsLine) return void this.restOfLine();
    const from = this.at;
    const word = this.readWord();
    if (word === '(' || word === '（')
      return this.readBracketedSign() || this.readAside() ? undefined : game.open(line);
    if (word === ')' || word === '）') return game.close(line);
    // A bracket may follow a move's number, and a dash stand between the moves of a round.
    if (this.text[this.at] === ')' && !game.isInVariation && /^\d+$/.test(word))
      return this.takeWords(from, this.split(word + this.readWord()));
    if (word === '-' && game.isAfterMove && !game.count.isRoundOver && moveAt(this.text, this.at + 1, this.split))
      return;
    this.takeWords(from, this.split(word));
  }

  private takeWords(from: number, words: readonly Word[]): void {
    const { game } = this;
    const last = words[words.length - 1];
    if (last?.kind === 'other' && this.readSpacedMove(from + last.at, words)) return;
    const mayBeTitle = game.moves === 0 && !game.hasNumbers && !game.isInVariation;
    if (
      mayBeTitle &&
      (last?.kind === 'other' || (words[0]?.kind === 'move' && this.isQuotingTitle(from))) &&
      this.readTitle(from, words)
    )
      return;
    if (this.beginsLine && this.readQuotingNote(from, words)) return;
    for (const word of words) {
      if (game.closingResult) return;
      if (word.kind === 'other')
        this.takeOther(word === words[0] ? from : from + word.at, word.spelling, word === words[0]);
      else this.take(word);
    }
  }

  private take(word: Word): void {
    const { game, line } = this;
    if (word.kind === 'move') game.move(word.spelling, line);
    else if (word.kind === 'number') game.number(word.round);
    else if (word.kind === 'dots') game.dots();
    else if (word.kind === 'glyph') game.glyph(word.glyph);
    else if (word.kind === 'result') game.result(word.result, line);
  }

  private takeOther(from: number, spelling: Spelling, isFirst: boolean): void {
    const { game } = this;
    this.beginsLine &&= isFirst;
    if (this.beginsLine && game.awaitsFootnoteMoves) game.comment(this.text.slice(from, (this.at = this.lineEnd())));
    else if (!this.readNote(from, false)) game.other(spelling, this.line, this.beginsLine);
  }

  private readSpacedMove(from: number, words: readonly Word[]): boolean {
    const move = spacedMoveAt(this.text, from);
    if (!move) return false;
    for (const word of words) this.take(word);
    this.take({ kind: 'move', spelling: move.spelling });
    this.at = move.end;
    return true;
  }

  /** A note may begin with a move or a result, as in 马八进七也可. */
  private readQuotingNote(from: number, words: readonly Word[]): boolean {
    const { count, isAfterMove } = this.game;
    const kind = words[0]?.kind;
    if ((kind !== 'move' && kind !== 'result') || !isAfterMove || !count.isNumbered) return false;
    if (words.at(-1)?.kind === 'other') return this.readNote(from, kind === 'result' || !count.isRoundOver);
    return this.isBeforeProse() && this.readNote(from, true);
  }

  /** So may a title, if the moves numbered from 1 are still to come. */
  private isQuotingTitle(from: number): boolean {
    const { game, text } = this;
    if (matchAt(OPENING_CODE, text, from)) return true;
    return game.tags.size === 0 && this.isBeforeProse() && FIRST_NUMBER.test(text.slice(from, from + 2000));
  }

  private isBeforeProse(): boolean {
    const next = matchAt(NEXT_WORD, this.text, this.at)?.[1];
    return next !== undefined && this.split(next).at(-1)?.kind === 'other';
  }

  private lengthOfNoteAt(from: number, needsNumber: boolean): number | undefined {
    const { game, split, beginsLine } = this;
    if (!game.isAfterMove || this.failedNotes >= MAX_FAILED_NOTES) return undefined;
    const isProseExpected = game.hasNotes || game.labels.size > 0;
    const length = lengthOfNote(this.text, from, {
      count: game.count,
      split,
      beginsLine,
      needsNumber,
      isProseExpected,
    });
    if (length === undefined) this.failedNotes++;
    return length;
  }

  private readNote(from: number, needsNumber: boolean): boolean {
    const length = this.lengthOfNoteAt(from, needsNumber);
    if (length === undefined) return false;
    const note = this.text.slice(from, from + length).trimEnd();
    const lines = note.split('\n').map((line) => line.trim());
    this.game.note(unescapeText(lines.filter((line) => line && !RULE.test(line)).join('\n')));
    this.at = from + note.length;
    this.countLines(from);
    return true;
  }

  /** A glyph may stand in brackets, and so may the result after the last move of a game with no tags. */
  private readBracketedSign(): boolean {
    const { game, text, at } = this;
    const [written, sign] = matchAt(BRACKETED_GLYPH, text, at) ?? matchAt(BRACKETED_RESULT, text, at) ?? [];
    if (!written || !sign) return false;
    const glyph = parseGlyph(sign.normalize('NFKC'));
    const result = game.isAfterMove && game.tags.size === 0 && resultIn(sign);
    if (glyph) game.glyph(glyph);
    else if (result) game.result(result, this.line);
    else return false;
    this.at += written.length;
    return true;
  }

  /** A sentence in brackets is a comment, whatever moves it quotes. */
  private readAside(): boolean {
    const from = this.at;
    const [aside, first = ''] = matchAt(ASIDE, this.text, from) ?? [];
    const words = this.split(first);
    if (!aside || !/。\s?.$/.test(aside) || words[0]?.kind === 'number' || words.at(-1)?.kind !== 'other') return false;
    this.game.comment(unescapeText(aside.slice(0, -1)));
    this.at += aside.length;
    this.countLines(from);
    return true;
  }

  /** Prose before the first move is a title, up to the end of its line or a move numbered 1. */
  private readTitle(from: number, words: readonly Word[]): boolean {
    const isNumbered =
      words.length === 2 && words[0]?.kind === 'number' && /^[1１][.．]/.test(this.text.slice(from, from + 2));
    if (isNumbered) return false;
    const end = this.at;
    TITLE_END.lastIndex = from + 1;
    this.at = TITLE_END.exec(this.text)?.index ?? this.text.length;
    const title = this.text.slice(from, this.at);
    // Under tags, prose with moves after it is a first move mistyped.
    const hasMoves = title
      .replace(OPENING_CODES, '')
      .split(/\s+/, 50)
      .slice(1)
      .some(
        (word) =>
          this.split(word).every(({ kind }) => kind === 'move' || kind === 'result') && this.split(word).length > 0,
      );
    if (this.game.tags.size > 0 && hasMoves) {
      this.at = end;
      return false;
    }
    const isHeaded = this.game.tags.size > 0 || this.game.labels.size > 0;
    if (isHeaded && !RULE.test(title.trim())) this.game.comment(unescapeText(title));
    return true;
  }

  private readComment(isWide: boolean): void {
    const { game, line } = this;
    const { body, isOpen } = this.readBraces(isWide);
    if (isOpen) game.warn('open-comment', line);
    game.comment(unescapeText(tidyComment(body)));
  }
}

/** `text` has only `\n` for line ends. */
export function readPgn(text: string, firstLine = 1, split = wordSplitter()): Iterable<Draft> {
  return new Scanner(text, firstLine, split).games();
}

/** One game, as Chuhe itself has written it. */
export function parsePgn(text: string): GameRecord {
  const [draft] = readPgn(text);
  if (!draft) throw new Error('Chuhe writes no PGN without a game');
  return replay(draft).record;
}
