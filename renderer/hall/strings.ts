import type { HallStrings } from '../../shared/i18n/hall/en';
import { HALL_STRINGS } from '../../shared/i18n/hall/languages';
import type { HallNews } from '../../shared/protocol/club';
import type { Person } from '../../shared/protocol/company';
import type { BoardResult } from '../../shared/tournament/tournament';
import { useLanguage } from '../settings/store';

export function useHallStrings(): HallStrings {
  return HALL_STRINGS[useLanguage()];
}

/** In a tournament's points. */
export const SCORES: Readonly<Record<BoardResult, string>> = {
  '1-0': '2–0',
  '1/2-1/2': '1–1',
  '0-1': '0–2',
  '0-0': '0–0',
};

export function personName(text: HallStrings, { id, name }: Person): string {
  return name || text.guest(id);
}

export function tableName(text: HallStrings, number: number, isEvent: boolean): string {
  return isEvent ? text.board(number) : text.table(number);
}

export function describeEvent(
  text: HallStrings,
  { name, stage, round, roundCount }: Omit<NonNullable<HallNews['event']>, 'entrants' | 'isOpen'>,
): string {
  return `${name} · ${stage === 'finished' ? text.finished : round === 0 ? text.notStarted : text.round(round, roundCount)}`;
}
