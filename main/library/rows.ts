import type { Query, Row } from '../../shared/owner/library';
import { parseDate } from '../../shared/records/dates';
import { makeFen } from '../../shared/rules/fen';
import { mirrorPosition } from '../../shared/rules/mirror';
import type { Catalog } from './catalog';
import { gameId } from './indexed-files';
import { PositionFinder } from './lines';
import { positionIn, type Found } from './search';

/** The games that a search has found, as the list shows them. */
export function rowsOf(catalog: Catalog, games: ReturnType<Found['slice']>, { fen, withMirror }: Query): Row[] {
  const position = fen && withMirror ? positionIn(fen) : undefined;
  const finder = position && new PositionFinder(position, true);
  const image = position && makeFen(mirrorPosition(position));
  return games.map(({ file: { name, index }, place }) => {
    const { digest, red, black, title, event, date, plies } = catalog.card(index.row(place));
    const sighting = finder?.lookIn(index.lines, index.linesStart(place), index.linesStart(place + 1));
    const day = parseDate(date);
    const summary = { red, black, title, event, date: day.length > 4 ? day : date, result: index.result(place), plies };
    return {
      id: gameId(name, digest),
      ...summary,
      opening: index.opening(place),
      mirroredFen: sighting === 'mirrored' ? image : undefined,
    };
  });
}
