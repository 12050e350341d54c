import { expect, test } from 'vitest';
import { makeIccs } from '../../../shared/notation/iccs';
import { countMoves, mainLine } from '../../../shared/records/record';
import { playerOf } from '../../../shared/records/tags';
import { makePgn } from '../../../shared/records/write-pgn';
import { makeFen } from '../../../shared/rules/fen';
import { readAll } from '../../support/records';
import { referenceCases } from '../../support/reference';

// Those given as bytes are archives, which are unpacked before any reader sees them.
for (const { kind, name, text, expect: answers } of referenceCases('records-as-saved').filter((each) => each.text)) {
  test(`${kind}: the published ${name} gives its answers`, () => {
    const games = readAll(text);
    const { tags, root, start, result } = games[0].record;
    const { pgnContains = [], ...facts } = answers;
    expect({
      games: games.length,
      moves: mainLine(root).map(makeIccs).join(' '),
      nodes: countMoves(root),
      fen: makeFen(start),
      red: playerOf(tags, 'red'),
      black: playerOf(tags, 'black'),
      result,
    }).toMatchObject(facts);
    expect(games.flatMap(({ warnings }) => warnings)).toEqual([]);
    for (const words of pgnContains) expect(games.map(({ record }) => makePgn(record)).join('')).toContain(words);
  });
}
