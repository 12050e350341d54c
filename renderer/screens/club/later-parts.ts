// What a phone can reach its board without.
import { later } from '../../ui/later';

export const TermsDialog = later(async () => (await import('./TermsDialog')).TermsDialog);
export const WallLesson = later(async () => (await import('./WallLesson')).WallLesson);
export const WorkRows = later(async () => (await import('../../parts/WorkRows')).WorkRows);
export const NamePicker = later(async () => (await import('./NamePicker')).NamePicker);
export const PlayerPass = later(async () => (await import('./PlayerPass')).PlayerPass);
export const Fixtures = later(async () => (await import('./PlayerPass')).Fixtures);
export const Standings = later(async () => (await import('./Standings')).Standings);
export const Ladder = later(async () => (await import('./Standings')).Ladder);
export const OddsOffer = later(async () => (await import('./OddsOffer')).OddsOffer);
