// The first half of a double click may put another control under the pointer, or leave one that must not be used twice.
// So the second half reaches no control, except those that are meant to be pressed over and over.

const REPEATABLE = '.stepper, [data-repeats], input[type="text"], input[type="range"], textarea, select';
const CONTROLS = 'button, a, label, summary, input, .backdrop';
/** A finger's double tap is not counted by every browser, and is less exact than a mouse's. */
const TAP = { withinMs: 400, withinPx: 24 };
/** Someone who goes on clicking past this means it. */
const BURST_MS = 700;

interface Press {
  readonly time: number;
  readonly x: number;
  readonly y: number;
  readonly repeats: Element | null;
}

function within({ target }: Event, selector: string): Element | null {
  return target instanceof Element ? target.closest(selector) : null;
}

export function ignoreSecondPresses(): void {
  /** The last press that reached a control. */
  let last: Press | undefined;
  let pointer = { isSecond: false, isTouch: false };

  function stop(event: Event): void {
    event.preventDefault();
    event.stopImmediatePropagation();
  }

  function onPointerDown(event: PointerEvent): void {
    const { timeStamp, clientX, clientY, pointerType } = event;
    const isSecond =
      last !== undefined &&
      timeStamp - last.time < TAP.withinMs &&
      Math.hypot(clientX - last.x, clientY - last.y) < (pointerType === 'mouse' ? 1 : TAP.withinPx);
    pointer = { isSecond, isTouch: pointerType !== 'mouse' };
    // A board acts as the pointer goes down, before any click is counted.
    if (isSecond && within(event, '.board')) stop(event);
  }

  function onClick(event: MouseEvent): void {
    const { detail, timeStamp, clientX, clientY } = event;
    // A coarse clock may give two presses one time, so the time alone does not show this.
    const isFromLabel = timeStamp === last?.time && event.target instanceof HTMLInputElement;
    // The keyboard's clicks have no count.
    if (detail === 0 || !event.isTrusted || isFromLabel) return;
    const repeats = within(event, REPEATABLE);
    const isInBurst = last !== undefined && timeStamp - last.time < BURST_MS;
    const isSecond = pointer.isTouch ? pointer.isSecond : detail === 2 || (detail > 2 && isInBurst);
    if (isSecond && !(repeats && repeats === last?.repeats) && within(event, CONTROLS)) return stop(event);
    last = (repeats ?? within(event, CONTROLS)) ? { time: timeStamp, x: clientX, y: clientY, repeats } : undefined;
  }

  /** A key that is held down would press whatever takes the focus next. */
  function onKeyDown(event: KeyboardEvent): void {
    if (event.repeat && event.key === 'Enter' && within(event, 'button') && !within(event, REPEATABLE)) stop(event);
  }

  window.addEventListener('pointerdown', onPointerDown, true);
  window.addEventListener('click', onClick, true);
  window.addEventListener('keydown', onKeyDown, true);
  // Two presses with typing between them are not one gesture.
  window.addEventListener('beforeinput', () => (last = undefined), true);
}
