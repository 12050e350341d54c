import type { Strings } from '../../shared/i18n/strings';
import { DEFAULT_TERMS, type Terms, type TimeControl } from '../../shared/rooms/game/terms';
import { START_FEN } from '../../shared/rules/fen';
import { oddsOf } from '../../shared/rules/odds';
import { WXF_RULES } from '../../shared/rules/referee';

function describeClock(
  { terms, table }: Strings,
  { kind, byChair }: TimeControl,
  yourChair: 1 | 2 | undefined,
): string[] {
  const times = byChair.map(({ mainMs, extraMs }) =>
    terms.time[kind](Number((mainMs / 60_000).toFixed(2)), extraMs / 1000),
  );
  if (times[0] === times[1]) return times.slice(0, 1);
  const whose = (chair: number): string =>
    !yourChair ? table.player(chair) : chair === yourChair ? table.you : table.opponent;
  return times.map((time, index) => terms.labelled(whose(index + 1), time));
}

/** The terms as a few short phrases. `yourChair` is left out on a shared screen. */
export function describeTerms(strings: Strings, terms: Terms | null, yourChair: 1 | 2 | undefined): string[] {
  const text = strings.terms;
  if (!terms) return [text.unknown];
  const { fen, timeControl, takebacks, rules } = terms;
  if (!rules) return [text.plain];
  const odds = oddsOf(terms);
  return [
    ...(timeControl ? describeClock(strings, timeControl, yourChair) : [text.noClock]),
    ...(fen === START_FEN ? [] : [odds ? text.givenByRed(text.odds[odds]) : text.setUp]),
    // Nobody is asked on a shared screen.
    ...(yourChair || takebacks === 'off' ? [text.labelled(text.takebacks, text.takebackRules[takebacks])] : []),
    ...(terms.standIn ? [strings.standIn.term] : []),
    text.repetitionRules[rules.repetition],
    ...(rules.quietLimit === WXF_RULES.quietLimit ? [] : [text.drawAfter(rules.quietLimit / 2)]),
  ];
}

/** The clock, and whatever else is out of the ordinary. */
export function describeTermsBriefly(strings: Strings, terms: Terms): string[] {
  const usual = describeTerms(strings, DEFAULT_TERMS, 1);
  return describeTerms(strings, terms, 1).filter((phrase, at) => at === 0 || !usual.includes(phrase));
}
