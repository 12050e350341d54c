// What a phone can reach its board without.
import { later } from '../../ui/later';

export const TermsDialog = later(async () => (await import('./TermsDialog')).TermsDialog);
