// A played game whose file exists already: two copies may share a data folder, a guest may hear the result late, and an
// organiser may correct one. Whatever has been added to the file meanwhile stays.
import { escapeTag } from '../records/escapes';
import { movesAlong } from '../records/paths';
import { readPgn } from '../records/read-pgn';
import { countMoves, mainLine, type GameRecord, type Tags } from '../records/record';
import { replay } from '../records/replay';
import { makePgn, makeTags } from '../records/write-pgn';
import { applyEdit, newStudy } from '../rooms/study/edits';
import { makeFen } from '../rules/fen';
import { isSameMove, type Move } from '../rules/position';
import { withoutTermsTags } from './terms-tags';

export function soleGameIn(text: string | undefined): GameRecord | undefined {
  const [draft, another] = readPgn((text ?? '').replace(/\r\n?/g, '\n'));
  return draft && !another ? replay(draft).record : undefined;
}

const ENDING = /(\s)(?:1-0|0-1|1\/2-1\/2|\*)(?=\s*$)/;

/** Changes tags in a PGN's own text, so that nothing else in it does. */
export function withTags(pgn: string, tags: Tags): string {
  const { Result: result } = tags;
  const ended = result ? pgn.replace(ENDING, (_ending, space: string) => space + result) : pgn;
  return Object.entries(tags).reduce(
    (text, [name, value]) =>
      text.replace(new RegExp(`^\\[${name} ".*"\\]`, 'm'), () => `[${name} "${escapeTag(value)}"]`),
    ended,
  );
}

/** An older copy may have filed the game with fewer tags. */
function withTagsAdded(pgn: string, filed: Tags, played: Tags): string {
  const missing = Object.entries(played).filter(([name]) => !(name in filed));
  return pgn.replace(/^(?:\[.*\]\r?\n)+/m, (heading) => heading + makeTags(Object.fromEntries(missing)));
}

function withMainLine(record: GameRecord, moves: readonly Move[]): GameRecord {
  let study = newStudy(record);
  const path: number[] = [];
  for (const move of moves) {
    const { children } = movesAlong(study.record.root, path).at(-1) ?? study.record.root;
    const known = children.findIndex((child) => isSameMove(child, move));
    if (known < 0) study = applyEdit(study, { kind: 'add', path: [...path], move });
    path.push(known < 0 ? children.length : known);
  }
  return applyEdit(study, { kind: 'promote', path }).record;
}

/**
 * The file's text once it holds `played`, or nothing if it holds another game. A result that has been filed changes only
 * in a tournament, or a host could replace a game by reusing its id.
 */
export function refiled(existing: string, played: GameRecord, isEvent: boolean): string | undefined {
  const filed = soleGameIn(existing);
  if (!filed || makeFen(filed.start) !== makeFen(played.start)) return undefined;
  const [before, now] = [mainLine(filed.root), mainLine(played.root)];
  const goesOn = before.every((move, ply) => isSameMove(move, now[ply]));
  const isSameLine = goesOn && before.length === now.length;
  if (isSameLine && !isEvent && (filed.result === played.result || played.result === '*')) return existing;
  if (filed.result !== '*' && !(isEvent && goesOn)) return undefined;
  const ending = { Result: played.result, Termination: played.tags.Termination ?? '' };
  // A board with no move may have been paired again, and have other players and other terms.
  if (before.length === 0) {
    const root = isSameLine ? filed.root : { ...played.root, comment: filed.root.comment };
    return makePgn({ ...played, root, tags: { ...withoutTermsTags(filed.tags), ...played.tags } });
  }
  if (isSameLine) return withTags(withTagsAdded(existing, filed.tags, played.tags), ending);
  const isBare =
    countMoves(filed.root) === before.length &&
    [filed.root, ...before].every(({ comment }) => !comment) &&
    before.every(({ glyphs }) => !glyphs?.length);
  // The opponent of a guest who is away may have taken a move back.
  const { root } =
    isBare && before.slice(0, -2).every((move, ply) => isSameMove(move, now[ply])) ? played : withMainLine(filed, now);
  return makePgn({ ...played, root, tags: { ...played.tags, ...filed.tags, ...ending } });
}
