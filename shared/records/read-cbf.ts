// CCBridge's XML.
import { Parser } from 'htmlparser2';
import { parseSetup, START_FEN } from '../rules/fen';
import { figureOf } from '../rules/setup';
import { addComment, addMove, newBranch, type Draft } from './draft';
import { MAX_MOVES_IN_GAME, type Warning } from './faults';
import { moveInDigits, setupOf } from './placement';
import type { GameResult } from './record';
import { withoutEmpty } from './tags';
import { unescapeText } from './unescape';

export const CBF_ROOT = /<ChineseChessRecord[\s>]/i;

const TAGS = {
  Title: 'name',
  Event: 'contest',
  Round: 'round',
  Table: 'table',
  Date: 'date',
  Site: 'site',
  TimeControl: 'timerule',
  Red: 'red',
  RedTeam: 'redteam',
  RedTime: 'redtime',
  RedElo: 'redrating',
  Black: 'black',
  BlackTeam: 'blackteam',
  BlackTime: 'blacktime',
  BlackElo: 'blackrating',
  Annotator: 'commentator',
  Author: 'creator',
  ECCO: 'ecco',
};
const RESULTS: readonly GameResult[] = ['*', '1-0', '0-1', '1/2-1/2'];

interface Element {
  readonly name: string;
  readonly attributes: Readonly<Record<string, string>>;
  text: string;
}

interface Written {
  /** Everything inside it, in order. */
  readonly elements: Element[];
  isWhole: boolean;
}

function recordsIn(xml: string): Written[] {
  const records: Written[] = [];
  const open: Element[] = [];
  const parser = new Parser(
    {
      onopentag(name, attributes) {
        if (name === 'chinesechessrecord') records.push({ elements: [], isWhole: false });
        open.push({ name, attributes, text: '' });
        records.at(-1)?.elements.push(open.at(-1)!);
      },
      ontext(text) {
        if (open.length > 0) open.at(-1)!.text += text;
      },
      onclosetag(name, isImplied) {
        open.pop();
        if (name === 'chinesechessrecord') records.at(-1)!.isWhole = !isImplied;
      },
    },
    { xmlMode: true, lowerCaseTags: true, lowerCaseAttributeNames: true },
  );
  parser.end(xml);
  return records;
}

function draftOf({ elements, isWhole }: Written): Draft {
  const value = (wanted: string): string => elements.find(({ name }) => name === wanted)?.text.trim() ?? '';
  const warnings: Warning[] = isWhole ? [] : [{ code: 'cut-short' }];
  const moves = elements.filter(({ name }) => name === 'move');
  const length = moves.findIndex(({ attributes }) => attributes.end === '1') + 1 || moves.length;
  // Nothing is known of how a second line says where it branches.
  if (length < moves.length) warnings.push({ code: 'stray-variation' });
  if (length > MAX_MOVES_IN_GAME) warnings.push({ code: 'too-many-moves' });
  const root = newBranch();
  let tip = root;
  for (const { attributes, text } of moves.slice(0, Math.min(length, MAX_MOVES_IN_GAME))) {
    const digits = attributes.value?.replace(/[-\s]/g, '') ?? '';
    if (digits !== '0000') tip = addMove(tip, moveInDigits(digits));
    addComment(tip, unescapeText(text));
  }
  const given = parseSetup(value('fen') || START_FEN);
  return {
    tags: withoutEmpty(Object.fromEntries(Object.entries(TAGS).map(([tag, name]) => [tag, value(name)]))),
    result: RESULTS[Number(value('recordresult'))] ?? '*',
    setup: given.ok ? setupOf(given.value.pieces.map(figureOf), root, given.value.turn, given.value.round) : given,
    root,
    warnings,
  };
}

export function readCbf(xml: string): Draft[] {
  return recordsIn(xml).map(draftOf);
}
