import { isPosed } from '../../../shared/learn/problems';
import { parsePgn } from '../../../shared/records/read-pgn';
import { makePgn } from '../../../shared/records/write-pgn';
import type { OwnGames } from '../services';
import { addRecords } from './adding';
import { OpenStudies } from './open-studies';
import type { StoredGames } from './stored-games';

export function ownGamesIn(store: StoredGames): OwnGames {
  const studies = new OpenStudies(store);
  return {
    // A browser has no search, and only its problems are asked for.
    async records(_query, offset, limit) {
      const games = [...(await store.inTurn(() => store.read())).values()].sort((one, other) => one.time - other.time);
      const pgns = games.flatMap(({ pgn, binned }) => (!binned && isPosed(parsePgn(pgn)) ? pgn : []));
      return { total: pgns.length, pgns: pgns.slice(offset, offset + limit) };
    },
    open: (id) => studies.open(id),
    begin: async (pgn) => studies.begin(pgn),
    edit: (key, edit) => studies.take(key, edit, true),
    look: (key, edit) => studies.take(key, edit, false),
    release: async (key) => studies.release(key),
    keep: async (pgn) => (await addRecords(store, [parsePgn(pgn)]))[0]!.id,
    export: async (what, { notation }) =>
      new TextEncoder().encode(makePgn('key' in what ? studies.recordOf(what.key) : parsePgn(what.pgn), notation)),
    writesGbk: false,
  };
}
