// What a text with no tags says around a game in plain words: `胡荣华 先负 杨官璘` above it, or `Red wins` below.
import { addComment, type Draft } from './draft';
import { labelAt, resultIn } from './labels';
import { ADDRESS, RULE } from './notes';
import type { GameResult, Tags } from './record';
import { tagValue, withoutEmpty } from './tags';

const MAX_LINES = 4;
const MAX_LINE_LENGTH = 120;

const CHINESE_PAIRING =
  /^(.+?)(?:\s*\(?\s*[红紅]?先([胜勝负負和])\s*\)?\s*|\s+\(?([胜勝负負和])\)?\s+|\s+[对對]\s+|\s*vs\.?\s*)(.+)$/i;
const LATIN_PAIRING =
  /^(?:(?:game|ván) \d+[:.]? )?([\p{L}\p{M}.,' -]+?) (vs?\.?|[-–—]) ([\p{L}\p{M}.,' -]+?)(?:,? \(?(1-0|0-1|1\/2-1\/2|1⁄2-1⁄2)\)?)?$/iu;
/** An opening is named as one side's against the other's too. */
const OPENING =
  /cannon|horse|elephant|pawn|chariot|opening|defen[cs]e|pháo|bình phong|[炮砲]|屏[风風]|反[宫宮]|仙人|[飞飛][相象]|^[红紅黑]方?$/i;
const DATE = /\d{4}(?:年\d{1,2}月(?:\d{1,2}日)?|[-./]\d{1,2}[-./]\d{1,2})/;
const RESULTS: Readonly<Record<string, GameResult>> = { 胜: '1-0', 勝: '1-0', 负: '0-1', 負: '0-1', 和: '1/2-1/2' };

interface Pairing {
  readonly red: string | undefined;
  readonly black: string | undefined;
  readonly result: GameResult | undefined;
}

function chinesePairing(line: string): Pairing | undefined {
  const [, left, first, second, right] = CHINESE_PAIRING.exec(line) ?? [];
  if (!left || !right) return undefined;
  // A name of two characters is spaced out to the width of three.
  const namesIn = (side: string): string[] =>
    side
      .replace(/((?:^|\s)\p{sc=Han})\s+(?=\p{sc=Han}(?:\s|$))/gu, '$1')
      .split(/[\s():,]+/)
      .filter((word) => /^\p{sc=Han}{2,6}$/u.test(word) && !/^第|[赛賽杯盃]$/.test(word));
  const [reds, blacks] = [namesIn(left), namesIn(right)];
  // A team stands before each name, or before neither.
  return {
    red: reds.at(-1),
    black: blacks[reds.length > 1 && blacks.length > 1 ? 1 : 0],
    result: RESULTS[first ?? second ?? ''],
  };
}

function latinPairing(line: string): Pairing | undefined {
  const [, red, between = '', black, score] = LATIN_PAIRING.exec(line) ?? [];
  return score || /v/i.test(between) ? { red, black, result: resultIn(score?.replaceAll('⁄', '/') ?? '') } : undefined;
}

function pairingIn(written: string): Pairing | undefined {
  const line = written.normalize('NFKC');
  return [chinesePairing(line), latinPairing(line)].find((pairing) =>
    [pairing?.red, pairing?.black].every((name) => name && !OPENING.test(name)),
  );
}

/** The last lines of the text between two games, without any that are the earlier one's footer. */
function linesAbove(gap: string, followsGame: boolean): string[] {
  const own = followsGame ? gap.trimEnd().replace(/^[^]*?\n\s*\n|^[^\n]*/, '') : gap;
  const isFooter = followsGame && !/\n\s*\n/.test(gap.trimEnd()) && /\n\s*\n\s*$/.test(gap);
  const lines = own
    .split('\n')
    .map((line) => line.replaceAll('\0', '').trim())
    .filter((line) => line && !RULE.test(line) && !resultIn(line))
    .slice(-MAX_LINES);
  const isApart = (line: string): boolean =>
    line.length > MAX_LINE_LENGTH || ADDRESS.test(line) || labelAt(line, 0) !== undefined || !/\p{L}|\d{4}/u.test(line);
  const heading = lines.slice(lines.map(isApart).lastIndexOf(true) + 1);
  return isFooter && !heading.some(pairingIn) ? [] : heading;
}

function withHeading(draft: Draft, lines: readonly string[]): Draft {
  const has = (...names: string[]): boolean => names.some((name) => tagValue(draft.tags, name) !== '');
  if (has('Title', 'Event')) return draft;
  const paired = has('Red', 'Black') ? undefined : lines.filter(pairingIn).at(-1);
  const pairing = paired === undefined ? undefined : pairingIn(paired);
  const title = paired ?? lines.filter((line) => !/[。.!！:：]$/.test(line) && !DATE.test(line)).at(-1);
  const tags: Tags = {
    ...withoutEmpty({ Title: title, Red: pairing?.red, Black: pairing?.black, Date: DATE.exec(lines.join('\n'))?.[0] }),
    ...draft.tags,
  };
  const [rest, { comment }] = [lines.filter((line) => line !== title), draft.root];
  if (rest.length > 0) {
    draft.root.comment = rest.join('\n');
    addComment(draft.root, comment);
  }
  return { ...draft, tags, result: draft.result === '*' ? (pairing?.result ?? '*') : draft.result };
}

/** A result in words is the game's last note, or the line after it. */
function withClosingWords(draft: Draft, after: string): Draft {
  if (draft.result !== '*' || draft.span?.hasResult) return draft;
  let last = draft.root.children[0];
  while (last?.children[0]) last = last.children[0];
  const lines = [last?.comment.split('\n').at(-1) ?? '', after.trimStart().split('\n', 1)[0]!];
  const [result = '*'] = lines.flatMap((line) => resultIn(line.trim().replace(/^[(（]|[).。!）]+$/g, '')) ?? []);
  return { ...draft, result };
}

export function* withWordsAround(drafts: Iterable<Draft>, text: string): Generator<Draft> {
  let end = 0;
  for (const draft of drafts) {
    const { from = 0, to = 0 } = draft.span ?? {};
    const gap = text.slice(Math.max(end, from - 2 * MAX_LINES * MAX_LINE_LENGTH), from);
    yield withHeading(withClosingWords(draft, text.slice(to, to + MAX_LINE_LENGTH)), linesAbove(gap, end > 0));
    end = to;
  }
}
