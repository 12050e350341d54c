export const LOW_MOVE_MS = 10_000;

/** The last ten seconds are shown in tenths. */
function stepOf(ms: number): number {
  return ms <= LOW_MOVE_MS ? 100 : 1000;
}

/** Rounded up, so that it shows nothing left only when nothing is. */
export function formatTime(ms: number): string {
  const tenths = (Math.ceil(ms / stepOf(ms)) * stepOf(ms)) / 100;
  const [hours, minutes, seconds] = [tenths / 36_000, (tenths / 600) % 60, (tenths / 10) % 60].map(Math.floor);
  const two = (part: number | undefined): string => String(part).padStart(2, '0');
  const whole = hours ? `${hours}:${two(minutes)}:${two(seconds)}` : `${minutes}:${two(seconds)}`;
  return stepOf(ms) === 100 ? `${whole}.${tenths % 10}` : whole;
}

export function msUntilNextDigit(ms: number): number {
  return ms % stepOf(ms) || stepOf(ms);
}
