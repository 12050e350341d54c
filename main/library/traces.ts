import { deflateRawSync, inflateRawSync } from 'node:zlib';
import { unmerge, type Enrichment } from './duplicates';
import type { IndexedFiles } from './indexed-files';

/** What an import has done to the library, so that it can be taken back. */
export class Traces {
  /** The digests of the games that it added. */
  readonly added = new Set<string>();
  /** File by file, in the order that they were made. Each holds its games twice over, and so is compressed. */
  private readonly merges: { readonly name: string; readonly packed: Uint8Array }[] = [];

  noteMerges(name: string, enrichments: readonly Enrichment[]): void {
    this.merges.push({ name, packed: Uint8Array.from(deflateRawSync(JSON.stringify(enrichments), { level: 1 })) });
  }

  /** Throws if the disk refuses, and can then be asked again for the rest. */
  undoMerges(indexed: IndexedFiles): void {
    for (let last; (last = this.merges.at(-1)); this.merges.pop())
      unmerge(indexed, last.name, JSON.parse(inflateRawSync(last.packed).toString()) as Enrichment[]);
  }
}
