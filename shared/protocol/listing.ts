// What a host says of itself to the whole network, as the entries of a DNS-SD text record.
import { nameSchema } from '../names';
import type { TableView } from '../rooms/game/state';
import { termsSchema, type Terms } from '../rooms/game/terms';
import * as z from '../schema';
import { PROTOCOL_VERSION } from './packets';

const clubSchema = z.object({ tables: z.uint32(), round: z.uint32(), roundCount: z.uint32() });
export type ClubListing = z.infer<typeof clubSchema>;

export interface Listing {
  readonly name: string;
  /** Whoever comes now would play, and not watch. */
  readonly hasSeat: boolean;
  readonly needsCode: boolean;
  /** `null` when they are a newer copy's, and cannot be read. */
  readonly terms: Terms | null;
  readonly club?: ClubListing | undefined;
}

export function listingOf(table: TableView, needsCode: boolean): Listing {
  const { seats, you, terms } = table;
  const hasSeat = !seats.red || !seats.black;
  return { name: (you[0] && seats[you[0]]?.name) ?? '', hasSeat, needsCode, terms };
}

/** An entry holds at most 255 bytes, so the terms take one each. */
export function makeListing({ name, hasSeat, needsCode, terms, club }: Listing): Record<string, string> {
  const termEntries = Object.entries({ ...terms, ...(club && { club }) }).map(
    ([key, value]) => [key, JSON.stringify(value)] as const,
  );
  const flags = { seat: hasSeat ? '1' : '0', code: needsCode ? '1' : '0' };
  return { v: String(PROTOCOL_VERSION), name, ...flags, ...Object.fromEntries(termEntries) };
}

const flag = z.catch(z.stringbool(), false);
const entriesSchema = z.looseObject({ v: z.string(), name: z.catch(nameSchema, ''), seat: flag, code: flag });

function readJson(text: unknown): unknown {
  try {
    return JSON.parse(String(text));
  } catch {
    return undefined;
  }
}

export function parseListing(record: unknown): Listing | undefined {
  const entries = entriesSchema.safeParse(record).data;
  if (!entries) return undefined;
  const { v: _version, name, seat, code, club: clubEntry, ...termEntries } = entries;
  const values = Object.fromEntries(Object.entries(termEntries).map(([key, text]) => [key, readJson(text)]));
  const terms = termsSchema.safeParse(values).data ?? null;
  const club = clubSchema.safeParse(readJson(clubEntry)).data;
  return { name, hasSeat: seat, needsCode: code, terms, ...(club && { club }) };
}
