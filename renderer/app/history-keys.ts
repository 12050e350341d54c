// Electron's window has no Back or Forward of its own, as a browser's has.
import { isInField } from '../ui/use-keys';

const STEP_BY_BUTTON: Readonly<Record<number, number>> = { 3: -1, 4: 1 };
const STEP_WITH_ALT: Readonly<Record<string, number>> = { ArrowLeft: -1, ArrowRight: 1 };
const STEP_WITH_COMMAND: Readonly<Record<string, number>> = { '[': -1, ']': 1 };

function stepOf(event: KeyboardEvent): number | undefined {
  const { key, altKey, metaKey, ctrlKey, shiftKey } = event;
  if (ctrlKey || shiftKey) return undefined;
  if (metaKey) return STEP_WITH_COMMAND[key];
  // On a Mac these keys go through a field word by word.
  return altKey && !(isInField(event) && navigator.userAgent.includes('Macintosh')) ? STEP_WITH_ALT[key] : undefined;
}

function go(event: Event, step: number | undefined): void {
  if (!step) return;
  event.preventDefault();
  history.go(step);
}

export function answerHistoryKeys(): void {
  // A dialog keeps its keys from going any further than itself.
  window.addEventListener('keydown', (event) => go(event, stepOf(event)), true);
  window.addEventListener('mouseup', (event) => go(event, STEP_BY_BUTTON[event.button]), true);
}
