import { stringify } from 'csv-stringify/sync';
import { gameKey, type Ledger } from '../../shared/club/tournament/ledger';
import { outcomeAt } from '../../shared/club/tournament/outcomes';
import { labelsOf } from '../../shared/club/tournament/tournament';
import { endingTags } from '../../shared/journal/played';
import { termsTags } from '../../shared/journal/terms-tags';
import { parseIccs } from '../../shared/notation/iccs';
import { lineOf } from '../../shared/records/record';
import { makePgn } from '../../shared/records/write-pgn';
import { resultOf } from '../../shared/rooms/game/state';
import { startOf } from '../../shared/rooms/game/terms';
import { newGame, withMove } from '../../shared/rules/game';
import { START } from '../../shared/rules/position';

export type Cell = string | number;

/** Excel needs the byte-order mark, and takes a class such as `3-1` for a date unless a tab follows it. */
export function makeCsv(rows: readonly (readonly Cell[])[], delimiter: string): string {
  const asText = (cell: Cell): Cell => (typeof cell === 'string' && /^\d[\d ./:e-]*$/i.test(cell) ? `${cell}\t` : cell);
  return stringify(
    rows.map((row) => row.map(asText)),
    { bom: true, delimiter, record_delimiter: 'windows', escape_formulas: true },
  );
}

/** Every game that has a result, which is the organiser's where that differs from the board's. */
export function makeEventPgn(ledger: Ledger): string {
  const { tournament, dates, roundTerms, games } = ledger;
  const labels = labelsOf(tournament);
  const opening = startOf(tournament.terms);
  const start = opening.ok ? opening.value : START;
  const texts = tournament.rounds.flatMap((pairings, index) =>
    pairings.flatMap(({ red, black }, at) => {
      const outcome = outcomeAt(ledger, index + 1, at + 1);
      if (black === null || !outcome) return [];
      const key = gameKey(index + 1, at + 1);
      const moves = games.get(key)?.moves ?? [];
      let game = newGame(start);
      for (const move of moves.map(parseIccs)) game = (move && withMove(game, move)) ?? game;
      const tags = {
        Event: tournament.name,
        Date: (games.get(key)?.date ?? dates[index]!).replaceAll('-', '.'),
        Round: key,
        Red: labels.get(red)!,
        Black: labels.get(black)!,
        ...endingTags(outcome),
        ...termsTags(roundTerms[index]!),
      };
      return [makePgn({ tags, result: resultOf(outcome), start, root: lineOf(game.plies) })];
    }),
  );
  return texts.join('\n');
}
