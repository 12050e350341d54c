import { buffer } from 'node:stream/consumers';
import { en } from '../../shared/i18n/en';
import { describeImportFault } from '../../shared/i18n/owner/describe-import';
import { en as ownerEn } from '../../shared/i18n/owner/en';
import { describeGameInFile, describeWarning } from '../../shared/i18n/study/describe';
import { en as studyEn } from '../../shared/i18n/study/en';
import { writeMove, type Notation } from '../../shared/notation/write';
import { STANDARD_NAMES } from '../../shared/openings/names';
import { openingOf } from '../../shared/openings/opening';
import { formatFor } from '../../shared/owner/export-targets';
import type { ExportFormat } from '../../shared/owner/library';
import type { Encoding } from '../../shared/records/encoding';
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

export interface RecordInFile {
  readonly record: GameRecord;
  /** Which game of which file it is. */
  readonly name: string;
  readonly warnings: readonly string[];
}

/** Says on standard error what is wrong with any file or game. `onFile` is told of each file that could be read. */
export async function* recordsAt(
  paths: readonly string[],
  encoding: Encoding | undefined,
  onFile?: () => void,
): AsyncGenerator<RecordInFile, void, undefined> {
  for await (const { name: path, read } of membersAt(paths)) {
    const bytes = read();
    const file = bytes.ok ? readRecords(bytes.value, encoding) : bytes;
    if (!file.ok) {
      fail(`${path}: ${describeImportFault(STRINGS, file.error)}`);
      continue;
    }
    onFile?.();
    let number = 0;
    for (const draft of file.value.drafts) {
      const { record, warnings } = replay(draft);
      const headline = headlineOf(record.tags);
      number++;
      const messages = warnings.map((warning) => describeWarning(STRINGS, warning, number, headline));
      for (const message of messages) warn(`${path}: ${message}`);
      yield { record, name: `${path}: ${describeGameInFile(STRINGS, number, headline)}`, warnings: messages };
    }
  }
}

export function formatOf({ to, notation: wanted, for: target = 'chuhe' }: ConvertOptions): ExportFormat {
  const format = formatFor(target, to === 'json' ? 'iccs' : 'simplified');
  return { ...format, notation: wanted === 'chinese' ? 'simplified' : (wanted ?? format.notation) };
}

async function* converted(
  paths: readonly string[],
  options: ConvertOptions,
  rework: Rework | undefined,
): AsyncGenerator<string | Buffer, void, undefined> {
  const { to, output = '-' } = options;
  const isJson = to === 'json';
  const { notation, encoding } = formatOf(options);
  let [written, hasRead] = [0, false];
  for await (const { record, name, warnings } of recordsAt(paths, options.encoding, () => (hasRead = true))) {
    const reworked = await rework?.(record, name);
    const isFirst = written++ === 0;
    yield isJson
      ? (isFirst ? '[' : ',\n') + makeJson(record, warnings, notation, reworked?.fields ?? {})
      : encodePgn((isFirst ? '' : '\n') + makePgn(reworked?.record ?? record, notation), encoding);
  }
  if (isJson && written > 0) yield ']\n';
  else if (isJson && hasRead && output === '-') yield '[]\n';
}

export async function runConvert(files: readonly string[], options: ConvertOptions, rework?: Rework): Promise<void> {
  const { output = '-' } = options;
  if (options.for && options.to === 'json') return fail('--for is for PGN. Leave out either it or --to json.');
  const paths = files.flatMap(pathsAt);
  await writeOutput(output, paths, converted(paths, options, rework), 'No game was read');
}
