// Keeps the register in step with a tournament's ledger: a person for each player, and a game for each result.
import type { Person, PlayedGame, RegisterEntry } from '../../../shared/club/people/entries';
import { gameKey, type Ledger } from '../../../shared/club/tournament/ledger';
import { boardGameId } from '../../../shared/club/tournament/outcomes';
import { isInAnyOrder, type Entrant } from '../../../shared/club/tournament/tournament';
import { START_FEN } from '../../../shared/rules/fen';
import type { EventStore } from '../../storage/event-store';
import type { PeopleFile } from '../../storage/people-file';
import { today } from '../../system/system';

/** The persons whom the organiser has named for some new players. */
type Meant = ReadonlyMap<number, number | undefined>;

const folded = (text: string): string => text.normalize('NFKC').toLowerCase();

/** A name with no class is taken for the only person who has it. */
function personLike({ name, note }: Entrant, candidates: readonly Person[]): Person | undefined {
  const namesakes = candidates.filter((person) => folded(person.name) === folded(name));
  const isOnly = namesakes.length === 1 && (note === '' || namesakes[0]!.note === '');
  return namesakes.find((person) => folded(person.note) === folded(note)) ?? (isOnly ? namesakes[0] : undefined);
}

function linkPlayers(people: PeopleFile, event: string, { tournament, claims }: Ledger, meant: Meant): void {
  const links = (): ReadonlyMap<number, number> => people.register.entrants.get(event) ?? new Map();
  for (const player of tournament.players.filter(({ id }) => !links().has(id))) {
    const taken = new Set(tournament.players.map(({ id }) => links().get(id)));
    const candidates = [...people.register.people.values()].filter(({ id, isListed }) => isListed && !taken.has(id));
    const person =
      people.register.people.get(meant.get(player.id) ?? 0) ?? personLike(player, candidates) ?? people.create(player);
    const claim = claims.get(player.id);
    const change = {
      rating: person.rating ?? player.rating,
      note: person.note || player.note,
      ...(claim && { code: claim.code, isFree: false }),
    };
    if (claim || change.rating !== person.rating || change.note !== person.note) people.change(person, change);
    if (claim) {
      const { knows = [], first = person.id } = people.register.devices.get(claim.token) ?? {};
      const isShared = knows.some((id) => id !== person.id);
      people.add({
        kind: 'device',
        device: { token: claim.token, knows: [...new Set([...knows, person.id])], holds: person.id, first, isShared },
      });
    }
    people.add({ kind: 'entrant', event, player: player.id, person: person.id });
  }
}

function gamesIn(
  { register }: PeopleFile,
  event: string,
  { tournament, dates, roundTerms, games }: Ledger,
): PlayedGame[] {
  const links = register.entrants.get(event);
  return tournament.rounds.flatMap((pairings, index) =>
    pairings.flatMap(({ red, black, result }, at): PlayedGame[] => {
      if (black === null || result === null || result === '0-0') return [];
      const id = boardGameId(event, index + 1, at + 1);
      const played = games.get(gameKey(index + 1, at + 1))?.date ?? register.games.get(id)?.day ?? today();
      const day = isInAnyOrder(tournament) ? played : dates[index]!;
      const players = { red: links?.get(red) ?? null, black: links?.get(black) ?? null };
      // A result with no moves may be from a real board, but not if only its winner came that day.
      const [redCame, blackCame] = [players.red, players.black].map((person) =>
        register.daysOf(person ?? 0).includes(day),
      );
      const isForfeit =
        !games.get(gameKey(index + 1, at + 1))?.moves.length &&
        redCame !== blackCame &&
        result === (redCame ? '1-0' : '0-1');
      const entered = register.games.get(id);
      const isRated = entered?.result === result ? entered.isRated : roundTerms[index]!.fen === START_FEN && !isForfeit;
      return players.red === players.black ? [] : [{ id, day, ...players, result, isRated, event }];
    }),
  );
}

/** With no ledger the tournament has been deleted, and its games count no more. */
export function followLedger(
  people: PeopleFile,
  event: string,
  ledger: Ledger | undefined,
  meant: Meant = new Map(),
): void {
  if (ledger) linkPlayers(people, event, ledger, meant);
  const { games } = people.register;
  const wanted = new Map((ledger ? gamesIn(people, event, ledger) : []).map((game) => [game.id, game]));
  const isEntered = ({ id, result, red, black }: PlayedGame): boolean => {
    const entered = games.get(id);
    return entered?.result === result && entered.red === red && entered.black === black;
  };
  people.add(
    ...[...games.values()].flatMap(({ id, event: key }): RegisterEntry[] =>
      key === event && !wanted.has(id) ? [{ kind: 'void', game: id }] : [],
    ),
    ...[...wanted.values()].flatMap((game): RegisterEntry[] => (isEntered(game) ? [] : [{ kind: 'game', game }])),
  );
}

/** Takes up the tournaments that the register has never seen, the earliest first. No club may be running. */
export function takeUpTournaments(people: PeopleFile, events: EventStore): void {
  for (const { key } of events.list().reverse()) {
    if (people.refresh().takenUp.has(key)) continue;
    const journal = events.open(key);
    journal?.close();
    if (!journal) continue;
    followLedger(people, key, journal.ledger);
    people.add({ kind: 'taken-up', event: key });
  }
}
