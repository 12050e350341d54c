// CCBridge's files: a CBR is one game, and a CBL a library of them.
import type { Role } from '../rules/pieces';
import { FILES, isOnBoard, pointAt, POINTS, RANKS, type Point } from '../rules/points';
import type { Figure } from '../rules/setup';
import { newBranch, type Draft } from './draft';
import { setupOf } from './placement';
import { readPreorder } from './preorder';
import { RESULTS } from './record';
import { withoutEmpty } from './tags';

export const CBR_SIGNATURE = 'CCBridge Record\0';
export const CBL_SIGNATURE = 'CCBridgeLibrary\0';
export const OLD_CBL_SIGNATURE = 'CCBridge\x15';

/** Each tag's size, and its offset in version 1 and in version 2. */
const FIELDS = {
  Title: [128, 52, 180],
  Event: [64, 564, 692],
  Round: [64, 628, 756],
  Date: [64, 756, 884],
  Site: [64, 820, 948],
  TimeControl: [64, 884, 1012],
  Red: [64, 948, 1076],
  RedTeam: [64, 1012, 1140],
  RedTime: [64, 1076, 1204],
  RedElo: [32, 1140, 1268],
  Black: [64, 1172, 1300],
  BlackTeam: [64, 1236, 1364],
  BlackTime: [64, 1300, 1428],
  BlackElo: [32, 1364, 1492],
  Annotator: [64, 1396, 1652],
  Author: [64, 1524, 1780],
} as const;

const LAYOUTS = {
  1: { result: 1820, side: 1856, round: 1860, board: 1864, tree: 1958 },
  2: { result: 2076, side: 2112, round: 2116, board: 2120, tree: 2214 },
};

const LIBRARY = { entryCount: 60, directory: 66_624, entryBytes: 276, blockBytes: 4096, live: 7 };

const ROLES_BY_CODE: readonly Role[] = ['chariot', 'horse', 'elephant', 'advisor', 'general', 'cannon', 'pawn'];

const utf16 = new TextDecoder('utf-16le');

function viewOf(bytes: Uint8Array): DataView {
  return new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
}

function textIn(bytes: Uint8Array): string {
  return utf16.decode(bytes).split('\0', 1)[0]!;
}

function pointIn(file: number, row: number): Point {
  return isOnBoard(file, row) ? pointAt(file, RANKS - 1 - row) : -1;
}

function pointAtIndex(index: number): Point {
  return pointIn(index % FILES, Math.floor(index / FILES));
}

function readTree(bytes: Uint8Array, version: 1 | 2): ReturnType<typeof readPreorder> {
  const pointOf = version === 2 ? pointAtIndex : (code: number): Point => pointIn(code >> 4, code & 15);
  const view = viewOf(bytes);
  let at = LAYOUTS[version].tree;
  return readPreorder((isRoot) => {
    if (at + 4 > bytes.length) return isRoot && at === bytes.length ? 'end' : 'cut-short';
    const [flags = 0, , from = 0, to = 0] = bytes.subarray(at, (at += 4));
    if (!isRoot && from === to) return 'end';
    let comment = '';
    if (flags & 4) {
      const end = at + 4 > bytes.length ? Infinity : at + 4 + view.getUint32(at, true);
      if (end > bytes.length) return 'cut-short';
      comment = textIn(bytes.subarray(at + 4, (at = end)));
    }
    return { from: pointOf(from), to: pointOf(to), hasChild: !(flags & 1), hasSibling: Boolean(flags & 2), comment };
  });
}

/** Gives nothing if even the header is not all there. */
export function readCbr(bytes: Uint8Array): Draft | undefined {
  const version = bytes[19] === 1 ? 1 : 2;
  const layout = LAYOUTS[version];
  if (bytes.length < layout.tree) return undefined;
  const tree = readTree(bytes, version);
  const figures = POINTS.flatMap((index): Figure[] => {
    const code = bytes[layout.board + index]!;
    const role = ROLES_BY_CODE[(code & 15) - 1];
    return role ? [{ side: code >> 4 === 1 ? 'red' : 'black', role, point: pointAtIndex(index) }] : [];
  });
  const fields = Object.entries(FIELDS).map(
    ([name, field]) => [name, textIn(bytes.subarray(field[version], field[version] + field[0]))] as const,
  );
  const round = Math.max(1, viewOf(bytes).getUint16(layout.round, true));
  return {
    ...tree,
    tags: withoutEmpty(Object.fromEntries(fields)),
    result: RESULTS[bytes[layout.result]! - 1] ?? '*',
    setup: setupOf(figures, tree.root, bytes[layout.side] === 2 ? 'black' : 'red', round),
  };
}

export function startsWith(bytes: Uint8Array, signature: string): boolean {
  return Array.from(signature).every((letter, at) => bytes[at] === letter.charCodeAt(0));
}

/** The games in the order that they are stored. Gives nothing if even the directory is not all there. */
export function readCbl(bytes: Uint8Array): Iterable<Draft> | undefined {
  const view = viewOf(bytes);
  const entries = bytes.length < LIBRARY.directory ? Infinity : view.getUint32(LIBRARY.entryCount, true);
  const dataAt = LIBRARY.directory + entries * LIBRARY.entryBytes;
  if (dataAt > bytes.length) return undefined;

  function* games(): Generator<Draft> {
    let at = dataAt;
    for (let entry = LIBRARY.directory; entry < dataAt; entry += LIBRARY.entryBytes) {
      const state = view.getUint32(entry, true);
      if (state === 0) continue;
      const blocks = bytes.subarray(at, (at += view.getUint32(entry + 8, true) * LIBRARY.blockBytes));
      if (state !== LIBRARY.live) continue;
      const game = startsWith(blocks, CBR_SIGNATURE) ? readCbr(blocks) : undefined;
      // The directory still knows the title of a game whose data has gone.
      const tags = withoutEmpty({ Title: textIn(bytes.subarray(entry + 100, entry + 228)) });
      yield game ?? { tags, result: '*', setup: undefined, root: newBranch(), warnings: [{ code: 'cut-short' }] };
      if (!game && at > bytes.length) return;
    }
  }
  return games();
}
