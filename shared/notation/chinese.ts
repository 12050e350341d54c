import type { Result } from '../result';
import { ROLES, type Role } from '../rules/pieces';
import type { Move, Position } from '../rules/position';
import type { Side } from '../rules/sides';
import {
  describeMove,
  findMove,
  isTandem,
  type Clues,
  type Description,
  type Direction,
  type NotationFault,
} from './description';

export type Script = 'simplified' | 'traditional';

// Each string of pieces follows the order of `ROLES`.
const WORDS = {
  simplified: { red: '帅仕相马车炮兵', black: '将士象马车炮卒', forward: '进', back: '退', sideways: '平', rear: '后' },
  traditional: {
    red: '帥仕相馬車炮兵',
    black: '將士象馬車炮卒',
    forward: '進',
    back: '退',
    sideways: '平',
    rear: '後',
  },
} as const;

const NUMERALS = { red: '一二三四五六七八九', black: '１２３４５６７８９' } as const;

export function chineseNumeral(side: Side, number: number): string {
  return NUMERALS[side].charAt(number - 1);
}

function subject(description: Description, script: Script): string {
  const { side, role, file, stack, run } = description;
  const name = WORDS[script][side].charAt(ROLES.indexOf(role));
  if (!isTandem(description)) return name + chineseNumeral(side, file);
  if (run.size > 3) return chineseNumeral('red', run.place) + name;
  if (stack.place === 1) return `前${name}`;
  return (stack.place === stack.size ? WORDS[script].rear : '中') + name;
}

export function makeChinese(position: Position, move: Move, script: Script = 'simplified'): string {
  const description = describeMove(position, move);
  const { side, direction, number } = description;
  return subject(description, script) + WORDS[script][direction] + chineseNumeral(side, number);
}

const ROLE_SPELLINGS: Readonly<Record<Role, string>> = {
  general: '帅帥将將',
  advisor: '仕士',
  elephant: '相象',
  horse: '马馬傌㐷',
  chariot: '车車俥伡',
  cannon: '炮砲包',
  pawn: '兵卒',
};
const DIRECTIONS: Readonly<Record<string, Direction>> = { 进: 'forward', 進: 'forward', 退: 'back', 平: 'sideways' };
const PLACES: Readonly<Record<string, Clues['inStack']>> = { 前: 'front', 中: 'middle', 后: 'rear', 後: 'rear' };

const NUMBER = `[1-9${NUMERALS.red}]`;
const NAME = `[${Object.values(ROLE_SPELLINGS).join('')}]`;
/** Finds a move among other words, once full-width digits have been narrowed. */
export const CHINESE_SHAPE = `(?:[前中后後]${NAME}${NUMBER}?|[前中后後]${NUMBER}|[一二三四五][兵卒]|${NAME}${NUMBER}?)[进進退平]${NUMBER}`;
const MOVE = new RegExp(`^(?:([前中后後])|(${NUMBER})(?=[兵卒]))?(${NAME})?(${NUMBER})?([进進退平])(${NUMBER})$`);

function readNumber(numeral: string): number {
  return NUMERALS.red.indexOf(numeral) + 1 || Number(numeral);
}

export function chineseClues(text: string): Clues | undefined {
  const [, place, ordinal, name, file, verb = '', number = ''] = MOVE.exec(text.normalize('NFKC').trim()) ?? [];
  const direction = DIRECTIONS[verb];
  // Only a pawn's name may be left out, as in 前九平八.
  const role = name ? ROLES.find((each) => ROLE_SPELLINGS[each].includes(name)) : place && file && 'pawn';
  if (!direction || !role) return undefined;
  return {
    role,
    file: file ? readNumber(file) : undefined,
    inStack: place ? PLACES[place] : undefined,
    inRun: ordinal ? readNumber(ordinal) : undefined,
    direction,
    number: readNumber(number),
  };
}

export function parseChinese(position: Position, text: string): Result<Move, NotationFault> {
  return findMove(position, chineseClues(text));
}
