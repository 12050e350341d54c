// How Home names a game, whether it is open or saved.
import type { OwnerStrings } from '../../../shared/i18n/owner/en';
import type { Strings } from '../../../shared/i18n/strings';
import { openingOf } from '../../../shared/openings/opening';
import type { SavedGame } from '../../../shared/owner/api';
import type { Language } from '../../../shared/owner/settings';
import { phaseOf, type TableView } from '../../../shared/rooms/game/state';
import { opposite, SIDES } from '../../../shared/rules/sides';
import { describeOpening } from '../../parts/opening-words';
import { describeResult, isYourMove, opponentName, playerName, sharesScreen } from '../../parts/table-words';
import { describeTermsBriefly } from '../../parts/terms-words';

type Words = Strings & OwnerStrings;

interface Caption {
  readonly title: string;
  readonly hint: string;
}

const joined = (...phrases: readonly (string | false | undefined)[]): string => phrases.filter(Boolean).join(' · ');

function titleOfTable(strings: Words, table: TableView): string {
  if (sharesScreen(table)) return strings.home.onThisScreen;
  if (table.you.length === 0) return SIDES.map((side) => playerName(strings, table, side)).join(' – ');
  return strings.home[isYourMove(table) ? 'yourMove' : 'against'](opponentName(strings, table));
}

export function captionOfTable(strings: Words, language: Language, table: TableView): Caption {
  if (phaseOf(table) === 'waiting')
    return { title: strings.waiting.title, hint: joined(...describeTermsBriefly(strings, table.terms)) };
  const opening = openingOf(table.game.start, table.game.plies);
  const progress = describeResult(strings, table)?.headline ?? strings.home.round(table.game.position.round);
  return { title: titleOfTable(strings, table), hint: joined(progress, describeOpening(opening, language)) };
}

function titleOfSaved(strings: Words, { isStudy, names, level, side, venue, fen }: SavedGame): string {
  const players = SIDES.map((each) => names[each] || strings.side[each]).join(' – ');
  if (isStudy) return strings.home.goingOver(players);
  if (!side) return venue === 'this-screen' ? strings.home.onThisScreen : players;
  const opponent = level ? strings.standIn.computer(level) : names[opposite(side)] || strings.side[opposite(side)];
  const turn = fen.includes(' b') ? 'black' : 'red';
  return strings.home[turn === side ? 'yourMove' : 'against'](opponent);
}

export function captionOfSaved(strings: Words, language: Language, game: SavedGame): Caption {
  const { opening, round, venue, date } = game;
  const day = new Intl.DateTimeFormat(language, { dateStyle: 'medium' }).format(new Date(`${date}T12:00`));
  const role = (venue === 'joined' || venue === 'hosted') && strings.saved.roles[venue];
  return {
    title: titleOfSaved(strings, game),
    hint: joined(role, strings.home.round(round), day, describeOpening(opening, language)),
  };
}
