// A board drawn in characters, which is how XQStudio's and dpxq's text gives a starting position.
import { FILES, RANKS } from '../rules/points';

const PIECES = { r: '车車', n: '马馬', b: '相象', a: '士仕', k: '帅帥将將', c: '炮砲包', p: '兵卒' };
/** Red's pieces are in round brackets, and Black's in square ones. */
const POINT = /[([]\p{sc=Han}[)\]]|[┌┬┐├┼┤└┴┘※]/gu;
const BETWEEN_RANKS = /^[\s│＼／]*$|^\s*[红紅黑]方\s*$/;
const MAX_LENGTH = 3000;
/** Nothing else says whose turn it is: dots stand for Red's move, and Black's is written with digits. */
const FIRST_MOVE = /^\s*\d+\.\s*(?:[.…]|\S{3}[1-9１-９]|(\S))/m;

function letterOf(point: string): string {
  const [letter = ' '] = Object.entries(PIECES).find(([, names]) => names.includes(point[1] ?? ' ')) ?? [];
  return point.startsWith('(') ? letter.toUpperCase() : letter;
}

export function diagramAt(whole: string, from: number): { readonly fen: string; readonly end: number } | undefined {
  if (!/^(?:[┌([]|黑方\s)/.test(whole.slice(from, from + 3))) return undefined;
  const text = whole.slice(from, from + MAX_LENGTH);
  const ranks: string[] = [];
  let length = 0;
  for (const line of text.split('\n', 3 * RANKS)) {
    const points = line.match(POINT);
    if (points?.length === FILES) ranks.push(points.map(letterOf).join(''));
    else if (!BETWEEN_RANKS.test(line)) break;
    length += line.length + 1;
  }
  if (ranks.length !== RANKS) return undefined;
  const firstMove = FIRST_MOVE.exec(text.slice(length));
  const placement = ranks.join('/').replace(/ +/g, (gap) => String(gap.length));
  return { fen: `${placement} ${firstMove && !firstMove[1] ? 'b' : 'w'}`, end: from + length - 1 };
}
