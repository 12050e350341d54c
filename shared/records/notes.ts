// Where a note ends that stands among the moves with no braces around it. It may quote moves, so the numbers decide.
import { footnoteAt } from './footnotes';
import { labelAt } from './labels';
import { moveAt, numberedMoveAt, runOfMovesAt } from './move-text';
import type { Splitter } from './pgn-words';
import type { RoundCount } from './rounds';
import { parseResult } from './tags';

const MAX_NOTE_LENGTH = 20_000;
const MAX_QUOTED_LINES = 10;

const SENTENCE = /[。，！？；]|[\p{L}\p{M}]{2} .*[.!?]$/u;
/** Words that cannot be a move mistyped. */
const PLAIN_WORDS = /^(?:[^\P{sc=Han}一二三四五六七八九]+(?:\s|$)|[\p{L}\p{M}]{2,} \p{L}\D*$)/u;
const LIKE_A_MOVE =
  /^(?:[前中后後][车車俥马馬傌炮砲兵卒].?[一二三四五六七八九１-９1-9]|[车車俥马馬傌炮砲相象仕士帅帥将將兵卒][一二三四五六七八九１-９1-9])/;
const NAMES_A_SIDE = /[红紅黑]|[双雙]方|\b(?:red|black)\b|đỏ|đen/i;
export const RULE = /^[-=_*~—─━－＝]{4,}$/;
export const ADDRESS = /https?:|www\./i;
const CLOSING_RESULT = /\s(?:1-0|0-1|1\/2-1\/2|\*|[红紅黑][方先]?[胜勝]|和[棋局])\s*$/;

export interface NoteSetting {
  readonly count: RoundCount;
  readonly split: Splitter;
  readonly beginsLine: boolean;
  /** Nothing but the right move number after it makes it a note. */
  readonly needsNumber: boolean;
  /** The game has a header in words or other notes, so a last one is less likely to be an advertisement. */
  readonly isProseExpected: boolean;
}

function isOnlyMoves(line: string, split: Splitter): boolean {
  return line !== '' && runOfMovesAt(line, 0, split).end === line.length;
}

const endsGame = (line: string): boolean =>
  /^[[［]\w+ ?["＂“]/.test(line) ||
  footnoteAt(line, 0) !== undefined ||
  (line.length > 1 && parseResult(line) !== undefined) ||
  line === '*';

/** Where the next numbered move stands in the note's own line. */
function resumptionInLine(line: string, { count, split }: NoteSetting): number | undefined {
  for (const { index } of line.matchAll(/[\s。][\d０-９]/g)) {
    const move = numberedMoveAt(line, index + 1, split);
    if (move && count.isNext(move.round, move.skipsHalf)) return index + 1;
  }
  return undefined;
}

/** If the next line has that number too, the one in the note was only quoted. */
function resumesBelow(text: string, at: number, { count, split }: NoteSetting): boolean {
  const move = count.isRoundOver ? numberedMoveAt(text, at, split) : undefined;
  return move !== undefined && !move.runsOn && count.isNext(move.round, move.skipsHalf);
}

/** One word may stand between the two moves of a round. */
function replyInLine(line: string, { count, split }: NoteSetting): number | undefined {
  const [word = ''] = /^\S+\s+/.exec(line) ?? [];
  const reply = count.isNumbered && !count.isRoundOver && isProse(word) && moveAt(line, word.length, split);
  return reply && !reply.runsOn && !moveAt(line.slice(reply.end).trim(), 0, split) ? word.length : undefined;
}

/** A line that ends in a move and is no sentence may be the game going on. */
function mayHideMoves(line: string, split: Splitter): boolean {
  const [, ...later] = line.replace(CLOSING_RESULT, '').trim().split(/\s+/);
  const hasNumbers = later.some((word) => split(word)[0]?.kind === 'number');
  return hasNumbers || (!SENTENCE.test(line) && isOnlyMoves(later.at(-1) ?? '', split));
}

function isProse(line: string): boolean {
  return SENTENCE.test(line) || PLAIN_WORDS.test(line);
}

/** How much of the text under a game's last move speaks of the game. */
function lengthOfLastNote(text: string, beginsLine: boolean, isProseExpected: boolean): number | undefined {
  let [at, length] = [0, 0];
  for (const line of text.split('\n')) {
    const words = line.replace(CLOSING_RESULT, '').trimEnd();
    if (RULE.test(line.trim()) || ADDRESS.test(line) || labelAt(line.trim(), 0)?.value.match(/^[^。]*$/)) break;
    const isNote =
      at === 0 && !beginsLine
        ? isProse(words)
        : [SENTENCE.test(words), NAMES_A_SIDE.test(words), isProseExpected].filter(Boolean).length > 1;
    if (isNote) length = at + words.length;
    if (words !== line.trimEnd()) break;
    at += line.length + 1;
  }
  return length || undefined;
}

/** Nothing, if the words at `from` may as well be a mistyped move or an advertisement. */
export function lengthOfNote(whole: string, from: number, setting: NoteSetting): number | undefined {
  const { count, split, beginsLine, needsNumber } = setting;
  const text = whole.slice(from, from + MAX_NOTE_LENGTH);
  const [first = ''] = text.split('\n', 1);
  const inLine = beginsLine ? undefined : resumptionInLine(first, setting);
  if (inLine !== undefined && !resumesBelow(text, first.length + 1, setting))
    return /[{｛]/.test(first.slice(0, inLine)) ? undefined : inLine;
  if (/[{｛]/.test(first)) return undefined;
  const isMistyped = LIKE_A_MOVE.test(first) && !moveAt(first, 0, split);
  const hidesMoves = mayHideMoves(first, split);
  const isSurelyProse = !needsNumber && !isMistyped && !hidesMoves && isProse(first.trim());

  /** Moves that go on from here, unless a better place is found. */
  let likely = beginsLine || isMistyped ? undefined : replyInLine(first, setting);
  let [at, quoted] = [first.length + 1, 0];
  for (; at < text.length && quoted < MAX_QUOTED_LINES; at = text.indexOf('\n', at) + 1 || text.length) {
    const line = text.slice(at, text.indexOf('\n', at) + 1 || text.length).trim();
    const move = line === '' ? undefined : numberedMoveAt(text, at, split);
    if (move && count.isNext(move.round, move.skipsHalf)) {
      // With no dots, the round's own number may be that of another move for Red.
      if (!move.runsOn && (count.isRoundOver || move.skipsHalf)) return at;
      likely ??= at;
    } else if (move ? move.round === 1 && !move.skipsHalf : endsGame(line)) break;
    else if (/[{｛]/.test(line)) return likely;
    else if (move) quoted++;
    else if (isOnlyMoves(line.replace(CLOSING_RESULT, ''), split)) {
      if (isSurelyProse && quoted === 0) likely ??= at;
      if (!count.isNumbered) return likely;
      quoted++;
    }
  }
  if (likely !== undefined || quoted > 0 || needsNumber || isMistyped || hidesMoves) return likely;
  const isProseExpected = setting.isProseExpected || footnoteAt(text.slice(at).trimStart(), 0) !== undefined;
  return lengthOfLastNote(text.slice(0, at), beginsLine, isProseExpected);
}
