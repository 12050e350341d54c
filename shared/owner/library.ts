// What the owner's window can ask of the library, which runs on a thread of its own.
import type { Notation } from '../notation/write';
import type { Encoding } from '../records/encoding';
import type { FileFault, Warning } from '../records/faults';
import type { GameResult } from '../records/record';
import type { Result } from '../result';
import type { Edit } from '../rooms/study/edits';
import type { Move } from '../rules/position';
import type { Side } from '../rules/sides';

export const ORDERS = ['added', 'newest', 'oldest'] as const;

/** The collection of the games that were played or begun here. No folder can have this name. */
export const MY_GAMES = '.';

/** For all the files of one archive together. */
export const MAX_UNPACKED_BYTES = 512 * 1024 * 1024;

export interface ArchiveFault {
  readonly code: 'unpacks-too-large' | 'damaged-archive' | 'locked-archive';
}

export type ImportFault = FileFault | ArchiveFault;

export interface Query {
  /** Every word must be in one name or the other. */
  readonly player?: string;
  /** The side that the player had. If two are named, it is the first one's. */
  readonly side?: Side | undefined;
  readonly event?: string;
  /** An ECCO code or the start of one, or words of its name in any language. */
  readonly opening?: string;
  /** As much of `2026-12-25` as is wanted. */
  readonly from?: string;
  readonly to?: string;
  readonly result?: GameResult | undefined;
  readonly fen?: string | undefined;
  /** Whether the position counts with its left and right exchanged, too. */
  readonly withMirror?: boolean | undefined;
  /** Only one collection. */
  readonly source?: string | undefined;
  readonly order?: (typeof ORDERS)[number];
}

export interface Summary {
  readonly red: string;
  readonly black: string;
  readonly title: string;
  readonly event: string;
  readonly date: string;
  readonly result: GameResult;
  readonly plies: number;
}

export interface Row extends Summary {
  /** It changes when the game does. */
  readonly id: string;
  /** Its ECCO code. */
  readonly opening?: string | undefined;
  /** The position that it reaches, if that is only the mirror image of the one sought. */
  readonly mirroredFen?: string | undefined;
}

/** Of the player who was searched for. */
export interface Score {
  readonly wins: number;
  readonly draws: number;
  readonly losses: number;
}

export interface SearchPage {
  readonly total: number;
  readonly score?: Score | undefined;
  readonly rows: readonly Row[];
}

export interface RecordsPage {
  readonly total: number;
  readonly pgns: readonly string[];
}

/** The user's own games, one import, or a file or folder that was placed by hand. */
export interface Collection {
  readonly source: string;
  readonly name: string;
  /** Of an import. */
  readonly day: string;
  readonly count: number;
}

export interface BinItem {
  readonly token: string;
  readonly kind: 'games' | 'before-edit' | 'board' | 'tournament';
  readonly name: string;
  /** How many games, unless they are too many to count quickly. */
  readonly count?: number;
  readonly bytes: number;
  readonly time: number;
}

export interface ExportProgress {
  readonly done: number;
  readonly total: number;
  /** It is `waiting` until its download begins. */
  readonly state: 'waiting' | 'running' | 'done' | 'stopped';
}

export interface Explored extends Move {
  /** How many games went on with this move, by how they ended. */
  readonly games: Readonly<Record<GameResult, number>>;
}

export type Selection = { readonly id: string } | { readonly query: Query };

/** A file, in as many pieces as it takes, or why the window could not read it; or a file or folder that was named on the command line. */
export type FilePart =
  | { readonly name: string; readonly bytes: Uint8Array; readonly from: number; readonly size: number }
  | { readonly name: string; readonly fault: FileFault }
  | { readonly path: string };

export interface ImportedGame {
  /** With its folders, from the one that was imported down. */
  readonly file: string;
  /** It counts from 1 in its file. */
  readonly game: number;
  readonly headline: string;
}

export interface ImportReport {
  readonly source: string;
  readonly added: number;
  /** Those that gave the library's copy something that it lacked. */
  readonly enriched: number;
  /** Those that added nothing. */
  readonly duplicates: number;
  /** How much of the parts now in hand has been read, from 0 to 1. */
  readonly progress: number;
  /** The first game of the import, whether or not it was new. */
  readonly firstId?: string | undefined;
  /** As it was guessed, if there was just one file. Several may each have their own. */
  readonly encoding?: Encoding | undefined;
  /** The lists are cut short, and the counts are not. */
  readonly failures: readonly { readonly file: string; readonly fault: ImportFault }[];
  readonly failureCount: number;
  readonly warnings: readonly (ImportedGame & { readonly warning: Warning })[];
  readonly warningCount: number;
  /** The games that are counted as enriched, and as duplicates. */
  readonly merged: readonly ImportedGame[];
  readonly skipped: readonly ImportedGame[];
  readonly stopped?: 'cancelled' | 'unsaved' | undefined;
}

export interface ExportFormat {
  readonly notation: Notation;
  readonly encoding: 'utf-8' | 'gbk';
}

export interface OpenStudy {
  /** Names the study in later calls. */
  readonly key: number;
  readonly pgn: string;
  /** Whether a move at the end of its main line makes that longer. A game that was played keeps its end. */
  readonly isOpenEnded: boolean;
}

export interface LibraryApi {
  search(query: Query, offset: number, limit: number): SearchPage;
  /** The same games, each as PGN. */
  records(query: Query, offset: number, limit: number): RecordsPage;
  /** Counts only the games that match. */
  explore(fen: string, query: Query): readonly Explored[];
  /** The user's own first, then the latest. */
  collections(): readonly Collection[];

  /** Gives what `restore` needs, or nothing if the disk refused. */
  remove(selection: Selection): { readonly token: string; readonly count: number } | null;
  /** Says whether all are back. If not, it can be asked again. */
  restore(token: string): boolean;
  binItems(): readonly BinItem[];
  /** Destroys these items, and says whether it could. */
  emptyBin(tokens: readonly string[]): boolean;

  /** An open study, or games that are not the library's. */
  export(what: { readonly key: number } | { readonly pgn: string }, format: ExportFormat): Uint8Array;
  /** Gives a ticket, with which the games are downloaded from `EXPORT_PATH`. */
  beginExport(selection: Selection, format: ExportFormat): string;
  /** These two are for whoever serves that download. */
  claimExport(ticket: string): boolean;
  exportPiece(ticket: string): Uint8Array | null;
  exportProgress(ticket: string): ExportProgress;
  cancelExport(ticket: string): void;

  beginImport(name: string, encoding: Encoding | null): void;
  /** Settles once the parts have been read, and says whether to go on. */
  importParts(parts: readonly FilePart[]): Promise<boolean>;
  importReport(): ImportReport | null;
  cancelImport(): void;
  endImport(): ImportReport | null;
  /** Takes back an import of one file, except for what the user has written since, and says whether it could. */
  undoImport(source: string): boolean;
  /** Some of a file's words, as they would be in this encoding. */
  preview(part: FilePart, encoding: Encoding): Result<string, ImportFault>;

  /** By its id in the library, or by the id that it had at a table. */
  open(id: string): OpenStudy | null;
  /** A game that is not in the library. It goes there at its first edit. */
  begin(pgn: string): OpenStudy;
  /** With no edit, it only sees that the game is in the library. */
  edit(key: number, edit: Edit | null): void;
  /** An edit that is no reason to put a game in the library. Until it is there, it is kept in `deleted/`. */
  look(key: number, edit: Edit | null): void;
  /** The window has done with this study. */
  release(key: number): void;
  /** Gives the id of the game that now has all of this one: the library's own copy, unless their notes conflict. */
  keep(pgn: string): string;
  /** Puts every edit on the disk. */
  flush(): void;
}

export type LibraryCall = {
  [Name in keyof LibraryApi]: readonly [Name, ...Parameters<LibraryApi[Name]>];
}[keyof LibraryApi];
