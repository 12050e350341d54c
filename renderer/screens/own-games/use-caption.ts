import { useMemo } from 'react';
import { OWNER_STRINGS } from '../../../shared/i18n/owner/languages';
import { STUDY_STRINGS } from '../../../shared/i18n/study/languages';
import { isPosed } from '../../../shared/learn/problems';
import { openingOf } from '../../../shared/openings/opening';
import { parseDate } from '../../../shared/records/dates';
import { parsePgn } from '../../../shared/records/read-pgn';
import { mainLine } from '../../../shared/records/record';
import { headlineOf, playerOf, tagValue } from '../../../shared/records/tags';
import { gameOfMoves } from '../../../shared/rules/game';
import type { Position } from '../../../shared/rules/position';
import { bySide } from '../../../shared/rules/sides';
import { describeOpening } from '../../parts/opening-words';
import { describePlayers } from '../../parts/record-words';
import type { StoredGame } from '../../services/in-browser/stored-games';
import { useLanguage, useStrings } from '../../ui/settings';

interface Caption {
  /** Where it ended, or for a problem where it starts. */
  readonly position: Position;
  readonly name: string;
  /** Its result, its length and its date. */
  readonly facts: string;
  readonly opening: string;
}

/** What a list says of a game. One with no date of its own has the day on which it came. */
export function useCaption({ pgn, time }: StoredGame): Caption {
  const strings = useStrings(STUDY_STRINGS, OWNER_STRINGS);
  const language = useLanguage();
  const dates = new Intl.DateTimeFormat(language, { dateStyle: 'medium' });
  const { tags, result, game, isProblem } = useMemo(() => {
    const record = parsePgn(pgn);
    return { ...record, isProblem: isPosed(record), game: gameOfMoves(record.start, mainLine(record.root)) };
  }, [pgn]);
  const day = parseDate(tags.Date ?? '');
  const date = day === '' ? dates.format(time) : /-.*-/.test(day) ? dates.format(new Date(`${day}T12:00`)) : day;
  const players = describePlayers(
    strings,
    bySide((side) => playerOf(tags, side)),
  );
  const nameless = tagValue(tags, 'Termination')
    ? `${strings.side.red} – ${strings.side.black}`
    : strings.library.untitled;
  const length = strings.library.moves(Math.ceil(game.plies.length / 2));
  return {
    position: isProblem ? game.start : game.position,
    name: players || headlineOf(tags) || nameless,
    facts: [...(result === '*' ? [] : [strings.results[result]]), length, date].join(' · '),
    opening: describeOpening(openingOf(game.start, game.plies), language) || tagValue(tags, 'Opening'),
  };
}
