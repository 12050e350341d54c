import { expectedTable, type GuestView } from '../../shared/guest/view';
import { openOffer, phaseOf } from '../../shared/rooms/game/state';
import type { Ply } from '../../shared/rules/game';
import { isInCheck, type Position } from '../../shared/rules/position';
import { useSettingsStore } from '../ui/settings';
import { afterPaint } from '../ui/time';
import { isTouchScreen } from '../ui/touch';

export type Tone = readonly [hertz: number, startsAt: number, lasts: number, volume: number];

// Made on the spot from decaying tones, so there are no sound files. The short ones knock like wood.
const SOUNDS = {
  move: [
    [420, 0, 0.07, 0.2],
    [1150, 0, 0.03, 0.08],
  ],
  capture: [
    [300, 0, 0.09, 0.24],
    [900, 0, 0.04, 0.1],
    [480, 0.055, 0.07, 0.16],
  ],
  check: [
    [420, 0, 0.07, 0.2],
    [880, 0.08, 0.25, 0.07],
  ],
  refused: [[170, 0, 0.14, 0.14]],
  low: [
    [990, 0, 0.09, 0.07],
    [990, 0.16, 0.09, 0.07],
  ],
  offer: [[659, 0, 0.3, 0.06]],
  begin: [
    [523, 0, 0.3, 0.07],
    [784, 0.12, 0.4, 0.07],
  ],
  end: [
    [784, 0.15, 0.35, 0.06],
    [659, 0.3, 0.35, 0.06],
    [523, 0.45, 0.6, 0.07],
  ],
} as const satisfies Record<string, readonly Tone[]>;

const IDLE_MS = 3000;
const TOO_LATE_MS = 1000;

let audio: AudioContext | undefined;
let idleTimer: number | undefined;

function wake(): AudioContext {
  const context = (audio ??= new AudioContext());
  void context.resume();
  // A running context keeps a thread busy even when it is silent. But a phone might want another tap to start it again.
  clearTimeout(idleTimer);
  if (!isTouchScreen()) idleTimer = window.setTimeout(() => void context.suspend(), IDLE_MS);
  return context;
}

/** Safari lets sound begin only within a tap's own handler, and the sounds themselves come later than that. */
export function allowSoundAtAnyTap(): void {
  function allow(): void {
    if (audio?.state !== 'running' && useSettingsStore.getState().settings.sound) wake();
  }
  // An iPhone sends no click for a tap beside the controls.
  for (const type of ['touchend', 'click', 'keydown']) window.addEventListener(type, allow);
}

async function ring(tones: readonly Tone[]): Promise<void> {
  const [context, askedAt] = [wake(), performance.now()];
  if (context.state !== 'running') await context.resume();
  // A browser keeps audio shut until the page has been touched, and would then play all that had queued up.
  if (performance.now() - askedAt > TOO_LATE_MS) return;
  for (const [hertz, startsAt, lasts, volume] of tones) {
    const start = context.currentTime + startsAt;
    const oscillator = new OscillatorNode(context, { frequency: hertz });
    const envelope = new GainNode(context, { gain: 0 });
    envelope.gain.setValueAtTime(volume, start).exponentialRampToValueAtTime(0.0005, start + lasts);
    oscillator.connect(envelope).connect(context.destination);
    oscillator.start(start);
    oscillator.stop(start + lasts);
  }
}

/** Waking the audio device can take several frames, so the picture goes first. */
export function playTones(tones: readonly Tone[]): void {
  if (useSettingsStore.getState().settings.sound) afterPaint(() => void ring(tones));
}

export function playSound(name: keyof typeof SOUNDS): void {
  playTones(SOUNDS[name]);
}

export function soundMove(position: Position, ply: Ply | undefined): void {
  playSound(isInCheck(position) ? 'check' : ply?.captured === undefined ? 'move' : 'capture');
}

/** Plays whatever the change from one view to the next should sound like. */
export function soundChange(oldView: GuestView, newView: GuestView): void {
  const [before, after] = [expectedTable(oldView), expectedTable(newView)];
  if (!before || !after) return;
  if (after.gameId !== before.gameId) return phaseOf(after) === 'playing' ? playSound('begin') : undefined;
  if (after.outcome && !before.outcome) playSound('end');
  else if (openOffer(after) && !openOffer(before)) playSound('offer');
  const [{ plies }, known] = [after.game, before.game.plies.length];
  if (plies.length !== known) soundMove(after.game.position, plies[known]);
}
