// Terms as they stand in the form, where they may be half typed.
import { ok, type Result } from '../../shared/result';
import {
  isUsableTime,
  MAX_EXTRA_MS,
  MAX_MAIN_MS,
  startOf,
  type PlayerTime,
  type StartFault,
  type Terms,
  type TimeControl,
} from '../../shared/rooms/game/terms';
import { makeFen, START_FEN } from '../../shared/rules/fen';
import { ODDS, oddsOf, type Odds } from '../../shared/rules/odds';
import { WXF_RULES, type Rules } from '../../shared/rules/referee';

export interface TypedTime {
  readonly minutes: string;
  readonly seconds: string;
}

export interface Draft {
  readonly clock: TimeControl['kind'] | 'none';
  readonly first: TypedTime;
  /** `null` while both have the same. */
  readonly second: TypedTime | null;
  readonly start: Odds | 'standard' | 'fen';
  readonly fen: string;
  readonly takebacks: Terms['takebacks'];
  readonly rules: Rules;
  readonly standIn: boolean;
}

/** Minutes and seconds; the first of each kind is where it starts. */
export const PRESETS: Readonly<Record<TimeControl['kind'], readonly [TypedTime, ...TypedTime[]]>> = {
  increment: [typed(10, 5), typed(5, 3), typed(15, 5), typed(30, 10), typed(60, 30)],
  'move-cap': [typed(10, 60), typed(5, 60), typed(15, 90), typed(20, 60)],
  overtime: [typed(10, 30), typed(5, 20), typed(20, 30), typed(30, 60)],
};

function typed(minutes: number, seconds: number): TypedTime {
  return { minutes: String(minutes), seconds: String(seconds) };
}

export function draftOf(terms: Terms): Draft {
  const { fen, timeControl, takebacks, rules } = terms;
  const [first = PRESETS.increment[0], second] =
    timeControl?.byChair.map(({ mainMs, extraMs }) => typed(mainMs / 60_000, extraMs / 1000)) ?? [];
  const differs = second && (second.minutes !== first.minutes || second.seconds !== first.seconds);
  const start = fen === START_FEN ? 'standard' : (oddsOf(terms) ?? 'fen');
  return {
    clock: timeControl?.kind ?? 'none',
    first,
    second: differs ? second : null,
    start,
    fen: start === 'fen' ? fen : '',
    takebacks,
    rules: rules ?? WXF_RULES,
    standIn: terms.standIn ?? false,
  };
}

/** `1,000` is a thousand in some languages, and one in others. */
export function isUnclearNumber(text: string): boolean {
  return /^[1-9]\d{0,2}[,.。]\d{3}$/.test(text.normalize('NFKC').trim());
}

export function hasOdds({ start }: Draft): boolean {
  return start !== 'standard' && start !== 'fen';
}

/** Takes full-width digits, and a comma or `。` for the decimal point. An empty field is none. */
function readNumber(text: string): number {
  const plain = text.normalize('NFKC').trim().replace(/[,。]/, '.');
  return /^\d*\.?\d*$/.test(plain) && !isUnclearNumber(text) ? Number(plain) : NaN;
}

function timeOf(kind: TimeControl['kind'], { minutes, seconds }: TypedTime): PlayerTime | undefined {
  const time = { mainMs: Math.round(readNumber(minutes) * 60_000), extraMs: Math.round(readNumber(seconds) * 1000) };
  return time.mainMs <= MAX_MAIN_MS && time.extraMs <= MAX_EXTRA_MS && isUsableTime(kind, time) ? time : undefined;
}

/** `undefined` when the times are no good, and `null` when there is no clock. */
export function timeControlOf({ clock, first, second }: Draft): TimeControl | null | undefined {
  if (clock === 'none') return null;
  const [one, two] = [timeOf(clock, first), timeOf(clock, second ?? first)];
  return one && two && { kind: clock, byChair: [one, two] };
}

export function fenOf({ start, fen, rules }: Draft): Result<string, StartFault> {
  if (start !== 'fen') return ok(start === 'standard' ? START_FEN : ODDS[start]);
  const position = startOf({ fen, rules });
  return position.ok ? ok(makeFen(position.value)) : position;
}

export function termsOf(draft: Draft): Terms | undefined {
  const [timeControl, fen] = [timeControlOf(draft), fenOf(draft)];
  if (timeControl === undefined || !fen.ok) return undefined;
  return {
    fen: fen.value,
    timeControl,
    takebacks: draft.takebacks,
    rules: draft.rules,
    ...(draft.standIn && { standIn: true }),
  };
}
