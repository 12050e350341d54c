import type { BoardResult } from '../../shared/club/tournament/tournament';
import type { HallStrings } from '../../shared/i18n/hall/en';
import type { Named } from '../../shared/names';
import type { HallNews } from '../../shared/protocol/club';

/** In a tournament's points. */
export const SCORES: Readonly<Record<BoardResult, string>> = {
  '1-0': '2–0',
  '1/2-1/2': '1–1',
  '0-1': '0–2',
  '0-0': '0–0',
};

export function personName(text: HallStrings, { id, name }: Named): string {
  return name || text.guest(id);
}

export function tableName(text: HallStrings, number: number, isEvent: boolean): string {
  return isEvent ? text.board(number) : text.table(number);
}

export function describeEvent(
  text: HallStrings,
  { name, stage, round, roundCount, isAnyOrder }: Omit<NonNullable<HallNews['event']>, 'entrants' | 'isOpen' | 'teams'>,
): string {
  if (isAnyOrder && stage === 'playing') return name;
  return `${name} · ${stage === 'finished' ? text.finished : round === 0 ? text.notStarted : text.round(round, roundCount)}`;
}

/** A rating that is still a guess has a question mark. */
export function describeShown(rating: { readonly value: number; readonly isSure: boolean } | null): string {
  return rating ? `${rating.value}${rating.isSure ? '' : '?'}` : '';
}
