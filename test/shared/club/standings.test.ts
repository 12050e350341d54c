import { expect, test } from 'vitest';
import { standingsOf } from '../../../shared/club/tournament/standings';
import { newTournament, type BoardResult } from '../../../shared/club/tournament/tournament';
import { FORMAT } from '../../support/club';

const RESULTS: Record<string, BoardResult | null> = { '>': '1-0', '<': '0-1', '=': '1/2-1/2', '?': null, '-': '0-0' };

/** A round is written `A>B C=D E`: Red first, and a letter alone for the bye. */
function standings(...rounds: string[]) {
  const letters = [...new Set(rounds.join('').match(/[A-Z]/g))].sort();
  const idOf = (letter: string) => letters.indexOf(letter) + 1;
  const rows = standingsOf({
    ...newTournament(FORMAT),
    players: letters.map((name) => ({ id: idOf(name), name, note: '', isOut: false })),
    rounds: rounds.map((round) =>
      round
        .split(' ')
        .map(([red, sign, black]) => ({ red: idOf(red), black: idOf(black) || null, result: RESULTS[sign] ?? null })),
    ),
  });
  return rows.map((row) => ({ ...row, name: letters[row.id - 1] }));
}

const order = (...rounds: string[]) =>
  standings(...rounds)
    .map(({ place, name }) => `${place}${name}`)
    .join(' ');

test('a worked example of five players and three rounds', () => {
  //    round 1      round 2      round 3      points   opponents' points (a bye counts as the lowest score, 0)
  // A  beat B       drew C       beat E       5        B 0 + C 5 + E 4   = 9   A and C drew, and A has more wins
  // C  beat D       drew A       bye          5        D 4 + A 5 + bye 0 = 9
  // E  bye          beat B       lost to A    4        bye 0 + B 0 + A 5 = 5   E and D won one each, E with Black
  // D  lost to C    bye          beat B       4        C 5 + bye 0 + B 0 = 5
  // B  lost to A    lost to E    lost to D    0        A 5 + E 4 + D 4   = 13
  const rows = standings('A>B C>D E', 'C=A B<E D', 'A>E D>B C');
  expect(
    rows.map((row) => [row.place, row.name, row.points, row.buchholz, row.wins, row.blackWins, row.blackGames]),
  ).toEqual([
    [1, 'A', 5, 9, 2, 0, 1],
    [2, 'C', 5, 9, 1, 0, 0],
    [3, 'E', 4, 5, 1, 1, 2],
    [4, 'D', 4, 5, 1, 0, 1],
    [5, 'B', 0, 13, 0, 0, 2],
  ]);
});

test("equal points go first by the opponents' points", () => {
  // B and C have 2. B met A and D, who have 4 between them, and C met only D.
  expect(order('A>B C>D', 'B>D A')).toBe('1A 2B 3C 4D');
});

// In a round robin, equal points always mean equal opponents' points.
test('then the game between the tied players decides, though the other won more with Black', () => {
  // A and B have 4, and B beat A. C and D have 2, and D beat C.
  expect(order('B>A D>C', 'C<A B>D', 'D<A B<C')).toBe('1B 2A 3D 4C');
});

test('then wins', () => {
  // A and B have 3 and drew. B won one and lost one, and A drew all three.
  expect(order('B=A C>D', 'C=A B>D', 'D=A B<C')).toBe('1C 2B 3A 4D');
});

test('then wins with Black, and then games with Black', () => {
  expect(order('A=B', 'A>C', 'B<C', 'C<B', 'C>A')).toMatch(/\dB.*\dA/);
  expect(order('A=B')).toBe('1B 2A');
});

test('then the best-placed opponent, and those whom nothing parts share a place', () => {
  // C and D have the same figures, but C lost to A, who is above B for having won with Black.
  expect(order('A>C B>D', 'E<A B>F', 'G=H')).toMatch(/^1A 2B .*\dC .*\dD/);
  expect(order('A>B C>D')).toBe('1A 1C 3B 3D');
});

test('a game that is still going counts for nothing yet', () => {
  expect(standings('A>B C>D', 'A?C B?D').map(({ points, buchholz }) => [points, buchholz])).toEqual([
    [2, 0],
    [2, 0],
    [0, 2],
    [0, 2],
  ]);
});

test('a game that neither played is no game with Black', () => {
  expect(standings('A-B').map(({ place, blackGames }) => [place, blackGames])).toEqual([
    [1, 0],
    [1, 0],
  ]);
});
