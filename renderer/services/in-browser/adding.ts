// How a game comes to be among a browser's: from a table, or as a record that may be a copy of one that is there.
import type { Kept } from '../../../shared/journal/lines';
import { recordOfTable } from '../../../shared/journal/played';
import { refiled } from '../../../shared/journal/refile';
import { makeIccs } from '../../../shared/notation/iccs';
import { mergeNotes } from '../../../shared/records/merge-notes';
import { parsePgn } from '../../../shared/records/read-pgn';
import { mainLine, type Branch, type GameRecord } from '../../../shared/records/record';
import { DERIVED_TAGS, playerOf, tagValue, withoutEmpty } from '../../../shared/records/tags';
import { makePgn } from '../../../shared/records/write-pgn';
import { makeFen } from '../../../shared/rules/fen';
import { isSameMove } from '../../../shared/rules/position';
import type { StoredGame, StoredGames } from './stored-games';

export interface Addition {
  readonly id: string;
  /** It is `enriched` if it gave the copy that was there something that it lacked. */
  readonly fate: 'added' | 'enriched' | 'known';
}

/** The user may have made another line the main one since. */
function hasPlayed(filed: GameRecord, played: GameRecord): boolean {
  const end = mainLine(played.root).reduce<Branch | undefined>(
    (branch, move) => branch?.children.find((child) => isSameMove(child, move)),
    filed.root,
  );
  return end !== undefined && filed.result === played.result && filed.tags.Termination === played.tags.Termination;
}

/** Says whether the game is safe. A result that comes late, or is corrected, leaves the notes that have been made since. */
export function filePlayed(store: StoredGames, kept: Kept, date: string): Promise<boolean> {
  return store.inTurn(async () => {
    const record = recordOfTable(kept, date);
    const games = await store.read();
    for (let copy = 1; ; copy++) {
      const id = copy === 1 ? kept.gameId : `${kept.gameId} (${copy})`;
      const filed = games.get(id);
      if (filed && hasPlayed(parsePgn(filed.pgn), record)) {
        await store.retry();
        return store.isSaved(id);
      }
      const pgn = filed ? refiled(filed.pgn, record, kept.policy.isOfficial) : makePgn(record);
      if (pgn === undefined) continue;
      return store.isSaved(await store.write({ id, time: Date.now(), ...filed, pgn }, filed?.pgn));
    }
  });
}

function lineOf({ start, root }: GameRecord): string {
  return `${makeFen(start)} ${mainLine(root).map(makeIccs).join('')}`;
}

/** Different players do repeat a game, and so do the same ones. What either copy leaves out is no difference. */
function isSameOccasion(ours: GameRecord, theirs: GameRecord): boolean {
  const names = Object.keys(ours.tags).filter((name) => name !== 'Termination' && !DERIVED_TAGS.includes(name));
  const facts = ({ tags, result }: GameRecord): string[] => [
    playerOf(tags, 'red'),
    ...names.map((name) => tagValue(tags, name)),
    result === '*' ? '' : result,
  ];
  const others = facts(theirs);
  return facts(ours).every((fact, at) => !fact || !others[at] || fact === others[at]);
}

/** Nothing, if they are different games, or if one would lose a note to the other. */
function joined(ours: GameRecord, theirs: GameRecord): GameRecord | undefined {
  const root = isSameOccasion(ours, theirs) ? mergeNotes(ours.root, theirs.root) : undefined;
  const result = ours.result === '*' ? theirs.result : ours.result;
  // A game that gains a result no longer ended as it said.
  const { Termination: _ending, ...unended } = ours.tags;
  const tags = result === ours.result ? ours.tags : unended;
  const lacking = Object.keys(theirs.tags).filter((name) => !tagValue(tags, name));
  const details = withoutEmpty(Object.fromEntries(lacking.map((name) => [name, tagValue(theirs.tags, name)])));
  return root && { ...ours, root, result, tags: { ...tags, ...details } };
}

interface Known {
  readonly game: StoredGame;
  readonly record: GameRecord;
}

async function addOne(store: StoredGames, record: GameRecord, time: number, alike: Known[]): Promise<Addition> {
  for (const [at, known] of alike.entries()) {
    const both = joined(known.record, record);
    if (!both) continue;
    const pgn = makePgn(both);
    if (pgn === makePgn(known.record)) return { id: known.game.id, fate: 'known' };
    const id = await store.write({ ...known.game, pgn }, known.game.pgn);
    alike[at] = { game: { ...known.game, id, pgn }, record: both };
    return { id, fate: 'enriched' };
  }
  const game = { id: store.newId('game'), pgn: makePgn(record), time };
  alike.push({ game, record });
  return { id: await store.write(game), fate: 'added' };
}

/** A game that is there already takes up the new notes and variations, and has no twin. */
export function addRecords(store: StoredGames, records: readonly GameRecord[]): Promise<Addition[]> {
  return store.inTurn(async () => {
    const byLine = new Map(records.map((record): [string, Known[]] => [lineOf(record), []]));
    const latestFirst = [...(await store.read()).values()].sort((a, b) => b.time - a.time);
    for (const game of latestFirst.filter(({ binned }) => !binned)) {
      const record = parsePgn(game.pgn);
      byLine.get(lineOf(record))?.push({ game, record });
    }
    const [additions, now] = [[] as Addition[], Date.now()];
    // The list has the latest first, and a file's games are to stand in it in their own order.
    for (const [at, record] of records.entries())
      additions.push(await addOne(store, record, now - at / records.length, byLine.get(lineOf(record))!));
    return additions;
  });
}
