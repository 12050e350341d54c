import { DEFAULT_TERMS, startOf, type Terms } from '../../shared/rooms/game/terms';

/** The terms that a form starts with, when its address names a position. */
export function termsFrom(fen: string): Terms {
  const terms = { ...DEFAULT_TERMS, fen };
  return startOf(terms).ok ? terms : DEFAULT_TERMS;
}
