import { Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { pipeline } from 'node:stream/promises';
import { en } from '../../shared/i18n/en';
import { describeImportFault } from '../../shared/i18n/owner/describe-import';
import { en as ownerEn } from '../../shared/i18n/owner/en';
import { describeGameInFile, describeWarning } from '../../shared/i18n/study/describe';
import { en as studyEn } from '../../shared/i18n/study/en';
import { writeMove, type Notation } from '../../shared/notation/write';
import { STANDARD_NAMES } from '../../shared/openings/names';
import { openingOf } from '../../shared/openings/opening';
import { formatFor } from '../../shared/owner/export-targets';
import { readRecords } from '../../shared/records/read';
import { countMoves, mainLine, type GameRecord } from '../../shared/records/record';
import { replay } from '../../shared/records/replay';
import { headlineOf, playerOf } from '../../shared/records/tags';
import { makePgn } from '../../shared/records/write-pgn';
import { ok } from '../../shared/result';
import { resultOf } from '../../shared/rooms/game/state';
import { makeFen } from '../../shared/rules/fen';
import { gameOfMoves, positionsOf } from '../../shared/rules/game';
import { rule, WXF_RULES } from '../../shared/rules/referee';
import { faultIn } from '../../shared/rules/setup';
import { membersOf, type Member } from '../library/archives';
import { encodePgn } from '../library/export';
import { pathsAt, readRecordFile } from '../library/read-file';
import { errorCode } from '../system/system';
import { writeOutput } from './output-file';
import type { ConvertOptions } from './program';
import { fail, warn } from './terminal';

const STRINGS = { ...en, ...studyEn, ...ownerEn };

/** A game as it is to be written: as this record in PGN, and with these further fields in JSON. */
export interface Reworked {
  readonly record: GameRecord;
  readonly fields: object;
}

/** `name` says which game of which file it is. */
type Rework = (record: GameRecord, name: string) => Promise<Reworked>;

function makeJson(
  { tags, result, start, root }: GameRecord,
  warnings: readonly string[],
  notation: Notation,
  fields: object,
): string {
  const game = gameOfMoves(start, mainLine(root));
  const positions = positionsOf(game);
  // There is nothing to rule on in a position that no game could reach.
  const ruling = faultIn(game.position) ? undefined : rule(game, WXF_RULES);
  const code = openingOf(start, game.plies);
  const json = JSON.stringify({
    red: playerOf(tags, 'red'),
    black: playerOf(tags, 'black'),
    tags,
    fen: makeFen(start),
    moves: game.plies.map((move, index) => writeMove(notation, positions[index]!, move)),
    nodes: countMoves(root),
    result,
    ruling: ruling ? { result: resultOf(ruling), reason: ruling.reason } : null,
    opening: code ? { code, name: STANDARD_NAMES[code] } : null,
    warnings,
    ...fields,
  });
  // A terminal would obey these, and JSON escapes only the first 32 itself.
  return json.replace(/[\p{Cc}\p{Bidi_C}]/gu, (mark) => `\\u${mark.charCodeAt(0).toString(16).padStart(4, '0')}`);
}

async function* membersAt(paths: readonly string[]): AsyncGenerator<Member, void, undefined> {
  for (const path of paths)
    yield* membersOf(path, path === '-' ? ok(await buffer(process.stdin)) : readRecordFile(path));
}

async function* converted(
  paths: readonly string[],
  { to, notation: wanted, for: target = 'chuhe', encoding, output = '-' }: ConvertOptions,
  rework: Rework | undefined,
): AsyncGenerator<string | Buffer, void, undefined> {
  const isJson = to === 'json';
  const format = formatFor(target, isJson ? 'iccs' : 'simplified');
  const notation = wanted === 'chinese' ? 'simplified' : (wanted ?? format.notation);
  let [written, hasRead] = [0, false];
  for await (const { name: path, read } of membersAt(paths)) {
    const bytes = read();
    const file = bytes.ok ? readRecords(bytes.value, encoding) : bytes;
    if (!file.ok) {
      fail(`${path}: ${describeImportFault(STRINGS, file.error)}`);
      continue;
    }
    hasRead = true;
    let number = 0;
    for (const draft of file.value.drafts) {
      const { record, warnings } = replay(draft);
      number++;
      const messages = warnings.map((warning) => describeWarning(STRINGS, warning, number, headlineOf(record.tags)));
      for (const message of messages) warn(`${path}: ${message}`);
      const reworked = await rework?.(
        record,
        `${path}: ${describeGameInFile(STRINGS, number, headlineOf(record.tags))}`,
      );
      const isFirst = written++ === 0;
      yield isJson
        ? (isFirst ? '[' : ',\n') + makeJson(record, messages, notation, reworked?.fields ?? {})
        : encodePgn((isFirst ? '' : '\n') + makePgn(reworked?.record ?? record, notation), format.encoding);
    }
  }
  if (isJson && written > 0) yield ']\n';
  else if (isJson && hasRead && output === '-') yield '[]\n';
}

export async function runConvert(files: readonly string[], options: ConvertOptions, rework?: Rework): Promise<void> {
  const { output = '-' } = options;
  if (options.for && options.to === 'json') return fail('--for is for PGN. Leave out either it or --to json.');
  const paths = files.flatMap(pathsAt);
  const text = converted(paths, options, rework);
  if (output !== '-') return writeOutput(output, paths, text);
  await pipeline(Readable.from(text), process.stdout).catch((error: unknown) => {
    // Whoever was reading has seen enough.
    if (errorCode(error) !== 'EPIPE') throw error;
  });
}
