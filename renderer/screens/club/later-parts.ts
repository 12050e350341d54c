// What a phone can reach its board without.
import { later } from '../../ui/later';

export const TermsDialog = later(async () => (await import('./TermsDialog')).TermsDialog);
export const Meanwhile = later(async () => (await import('./Meanwhile')).Meanwhile);
export const WallLesson = later(async () => (await import('./WallLesson')).WallLesson);
export const WorkRows = later(async () => (await import('../../parts/WorkRows')).WorkRows);
