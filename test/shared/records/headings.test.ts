import { expect, test } from 'vitest';
import { readAll } from '../../support/records';

const MOVES = '1. 炮二平五 马8进7\n2. 马二进三 车9平8';
const facts = (text: string) =>
  readAll(text).map(({ record: { tags, result }, warnings }) => [
    tags.Title,
    tags.Red,
    tags.Black,
    result,
    ...warnings,
  ]);

test.each([
  ['第一局 胡荣华 先负 杨官璘', '胡荣华', '杨官璘', '0-1'],
  ['广东 许银川 (红先胜) 上海 胡荣华', '许银川', '胡荣华', '1-0'],
  ['五羊杯 吕 钦（先和）李来群', '吕钦', '李来群', '1/2-1/2'],
  ['王伟先胜李娜', '王伟', '李娜', '1-0'],
  ['王伟 VS 李娜', '王伟', '李娜', '*'],
  ['Ann Lee vs Bob Wu', 'Ann Lee', 'Bob Wu', '*'],
  ['Ann Lee vs 王伟', 'Ann Lee', '王伟', '*'],
  ['Ann Lee - Bob Wu 1-0', 'Ann Lee', 'Bob Wu', '1-0'],
  ['Central Cannon vs Screen Horse', undefined, undefined, '*'],
  ['中炮 对 屏风马', undefined, undefined, '*'],
  ['Spring Cup - Final', undefined, undefined, '*'],
])('%s heads each game that it stands above', (heading, ...rest) => {
  for (const gap of ['\n', '\n\n'])
    expect(facts(`${heading}\n${MOVES}${gap}`.repeat(2))).toEqual([
      [heading, ...rest],
      [heading, ...rest],
    ]);
});

test('the other lines of a heading give the date, and are kept', () => {
  const [{ record }] = readAll(
    `<html><h1>全国个人赛</h1><p>胡荣华 先负 杨官璘</p><p>1960年10月28日 北京</p><pre>${MOVES}</pre>`,
  );
  expect([record.tags.Date, record.root.comment]).toEqual(['1960年10月28日', '全国个人赛\n1960年10月28日 北京']);
});

test('what stands right under one game does not head the next', () => {
  expect(facts(`${MOVES}\n棋谱由某软件生成\n\n${MOVES}`).map(([title]) => title)).toEqual([undefined, undefined]);
});

test.each([
  ['（和棋）', '1/2-1/2'],
  ['\nRed wins', '1-0'],
  ['\n\nBlack wins.', '0-1'],
  [' Đen thắng', '0-1'],
])('%j closes a game', (words, result) => {
  for (const header of ['', 'Red: Ann\n'])
    expect(readAll(`${header}${MOVES}${words}\n\n${MOVES}`).map(({ record }) => record.result)).toEqual([result, '*']);
});
