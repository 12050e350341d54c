// The tags that forums and dpxq.com put in their pages.
import { piecesOn } from '../rules/board';
import { parseSetup } from '../rules/fen';
import { START } from '../rules/position';
import { figureOf } from '../rules/setup';
import { fieldGroupsIn, type Field, type FieldGroup } from './dhtmlxq-fields';
import { addComment, addMove, newBranch, type Draft, type DraftBranch } from './draft';
import { MAX_MOVES_IN_GAME, type Warning } from './faults';
import { figuresInSlots, moveInDigits, pointInDigits, setupOf, SLOTS } from './placement';
import { parseResult, withoutEmpty } from './tags';
import { unescapeText } from './unescape';

const TAGS = {
  Title: 'title',
  Event: 'event',
  Date: 'date',
  Site: 'place',
  Round: 'round',
  Table: 'table',
  RedTeam: 'redteam',
  BlackTeam: 'blackteam',
  RedElo: 'redrating',
  BlackElo: 'blackrating',
  Opening: 'open',
  TimeControl: 'timerule',
  Annotator: 'remark',
  Author: 'author',
};

interface Line {
  /** The line that it leaves, and the ply that its first move replaces. */
  readonly parent: number;
  readonly firstPly: number;
  readonly field: Field;
  /** What it branches from, and then each of its moves. */
  readonly nodes: DraftBranch[];
}

/** A page that shows a field's source has escaped it a second time. */
function wordsOf(value: string): string {
  return unescapeText(unescapeText(value)).replace(/<br ?\/?>/gi, '\n');
}

function digitsOf(field: Field | undefined): string {
  return wordsOf(field?.value ?? '')
    .normalize('NFKC')
    .replace(/<[^<>]*>|\s/g, '');
}

function linesOf(fields: ReadonlyMap<string, Field>): Map<number, Line> {
  const branches = [...fields].flatMap(([name, field]): [number, Line][] => {
    const [, parent, firstPly, number] = /^move_(\d+)_(\d+)_(\d+)$/.exec(name)?.map(Number) ?? [];
    return parent !== undefined && firstPly && number ? [[number, { parent, firstPly, field, nodes: [] }]] : [];
  });
  const main = { parent: -1, firstPly: 1, field: fields.get('movelist') ?? { value: '', line: 1 }, nodes: [] };
  return new Map<number, Line>([[0, main], ...branches.sort(([a], [b]) => a - b)]);
}

function readTree(fields: ReadonlyMap<string, Field>, warnings: Warning[]): DraftBranch {
  const root = newBranch();
  const lines = linesOf(fields);
  const offshoots = new Map<number, number[]>();
  for (const [number, { parent }] of lines)
    offshoots
      .set(parent, offshoots.get(parent) ?? [])
      .get(parent)!
      .push(number);

  /** A ply before a line's own first move belongs to a line further up. */
  function nodeAt(number: number, ply: number): DraftBranch | undefined {
    let line = lines.get(number);
    for (let climbed = 0; line && ply < line.firstPly - 1 && climbed < 1000; climbed++) line = lines.get(line.parent);
    return line?.nodes[ply - line.firstPly + 1];
  }

  let moves = 0;
  // A line may be listed before the one that it leaves, so they are taken from the main line outwards.
  const order = [0];
  for (const number of order) {
    const { parent, firstPly, field, nodes } = lines.get(number)!;
    const fork = number === 0 ? root : nodeAt(parent, firstPly - 1);
    if (!fork) continue;
    nodes.push(fork);
    const digits = digitsOf(field);
    for (let at = 0; at < digits.length && moves++ < MAX_MOVES_IN_GAME; at += 4) {
      nodes.push(addMove(nodes.at(-1)!, moveInDigits(digits.slice(at, at + 4)), field.line));
    }
    for (const offshoot of offshoots.get(number) ?? []) order.push(offshoot);
  }
  if (moves > MAX_MOVES_IN_GAME) warnings.push({ code: 'too-many-moves' });
  const stray = [...lines.values()].find(({ nodes }) => nodes.length === 0);
  if (stray) warnings.push({ code: 'stray-variation', line: stray.field.line });

  for (const [name, { value }] of fields) {
    const [, number = '0', ply] = /^comment(?:(\d+)_)?(\d+)$/.exec(name) ?? [];
    // A comment on a move that is not there is still worth reading.
    if (ply !== undefined)
      addComment(nodeAt(Number(number), Number(ply)) ?? root, wordsOf(value).replaceAll('||', '\n'));
  }
  return root;
}

function draftOf({ fields, line, isCut }: FieldGroup): Draft {
  const value = (name: string): string => wordsOf(fields.get(name)?.value ?? '');
  const warnings: Warning[] = isCut ? [{ code: 'cut-short', line }] : [];
  const root = readTree(fields, warnings);
  const squares = digitsOf(fields.get('binit'));
  if (squares !== '' && squares.length < 2 * SLOTS && !isCut) warnings.push({ code: 'cut-short', line });
  const given = value('fen').trim() === '' ? undefined : parseSetup(value('fen'));
  const placed = given?.ok ? given.value.pieces : piecesOn(START.board);
  const figures =
    squares === '' || given
      ? placed.map(figureOf)
      : figuresInSlots((slot) => pointInDigits(squares.slice(2 * slot, 2 * slot + 2)));
  const named = Object.fromEntries(Object.entries(TAGS).map(([tag, name]) => [tag, value(name)]));
  return {
    tags: withoutEmpty({
      ...named,
      Red: value('red') || value('redname'),
      Black: value('black') || value('blackname'),
    }),
    result: parseResult(value('result')) ?? '*',
    setup: given && !given.ok ? given : setupOf(figures, root, given?.value.turn ?? 'red'),
    root,
    warnings,
    line,
  };
}

export function* readDhtmlXq(page: string): Generator<Draft> {
  for (const group of fieldGroupsIn(page)) yield draftOf(group);
}
