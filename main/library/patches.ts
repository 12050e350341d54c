// Changes to a file's bytes. Whatever they do not touch stays as it is, even if it is in no encoding at all.
import type { PgnFile } from './pgn-file';

export interface Patch {
  readonly from: number;
  readonly to: number;
  readonly bytes: Uint8Array;
}

const [LINE_FEED, RETURN] = [10, 13];

/** The patches are in order, and do not overlap. */
export function patched(bytes: Uint8Array, patches: readonly Patch[]): Buffer {
  const pieces = patches.flatMap((patch, at) => [bytes.subarray(patches[at - 1]?.to ?? 0, patch.from), patch.bytes]);
  return Buffer.concat([...pieces, bytes.subarray(patches.at(-1)?.to ?? 0)]);
}

/** The patches that take these back. They hold copies, so that the rest of the file can leave memory. */
export function reversed(bytes: Uint8Array, patches: readonly Patch[]): Patch[] {
  let shift = 0;
  return patches.map((patch) => {
    const from = patch.from + shift;
    shift += patch.bytes.length - (patch.to - patch.from);
    return { from, to: from + patch.bytes.length, bytes: Uint8Array.from(bytes.subarray(patch.from, patch.to)) };
  });
}

/** Finds the byte at which a place in the text lies. Places must be asked for in order. */
export function byteFinder({ bytes, encoding, text }: PgnFile): (place: number) => number {
  const width = encoding.startsWith('utf-16') ? 2 : 1;
  const low = encoding === 'utf-16be' ? 1 : 0;
  const unitAt = (at: number): number => (width === 1 ? bytes[at]! : bytes[at + low]! + 256 * bytes[at + 1 - low]!);
  const hasMark = width === 2 ? unitAt(0) === 0xfeff : bytes.toString('utf8', 0, 3) === '\ufeff';
  const line = { place: 0, byte: !hasMark ? 0 : width === 2 ? 2 : 3 };

  function lineEnd(): number {
    let at = line.byte;
    while (at < bytes.length && unitAt(at) !== LINE_FEED && unitAt(at) !== RETURN) at += width;
    return Math.min(at, bytes.length);
  }

  function lengthUpTo(byte: number): number {
    return new TextDecoder(encoding, { ignoreBOM: true }).decode(bytes.subarray(line.byte, byte), { stream: true })
      .length;
  }

  // No encoding uses a line end as part of a letter, so lines can be counted in bytes as in the text.
  return (place) => {
    for (let end = text.indexOf('\n', line.place); end >= 0 && end < place; end = text.indexOf('\n', line.place)) {
      const at = lineEnd();
      line.byte = at + width * (unitAt(at) === RETURN && unitAt(at + width) === LINE_FEED ? 2 : 1);
      line.place = end + 1;
    }
    if (place === line.place) return line.byte;
    let [least, most] = [line.byte, lineEnd()];
    if (place === text.length || text[place] === '\n') return most;
    while (least < most) {
      const middle = (least + most) >>> 1;
      if (lengthUpTo(middle) < place - line.place) least = middle + 1;
      else most = middle;
    }
    return least;
  };
}
