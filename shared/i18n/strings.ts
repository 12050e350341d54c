import type { Level } from '../engine/answers';
import type { Ending } from '../guest/view';
import type { NotationFault } from '../notation/description';
import type { ExportTarget } from '../owner/export-targets';
import type { Settings } from '../owner/settings';
import type { Applicant } from '../protocol/applicants';
import type { Refusal } from '../protocol/packets';
import type { ChatRule, Phrase } from '../rooms/game/chat-lines';
import type { DepartureReason, EndReason, Offer, OfferKind, Pause } from '../rooms/game/state';
import type { Terms, TimeControl } from '../rooms/game/terms';
import type { IllegalReason } from '../rules/illegal';
import type { Odds } from '../rules/odds';
import type { Role } from '../rules/pieces';
import type { Offence, RepetitionRule } from '../rules/repetition';
import type { SetupFault } from '../rules/setup';
import type { Side } from '../rules/sides';

type Texts<Key extends string> = Readonly<Record<Key, string>>;
type Templates<Key extends string, Blanks extends unknown[]> = Readonly<Record<Key, (...blanks: Blanks) => string>>;

/** Everything that the app says. Each language fills all of it, and every code has its sentence, or it will not compile. */
export interface Strings {
  readonly side: Texts<Side>;
  readonly piece: (side: Side, role: Role) => string;
  readonly common: Texts<
    | 'back'
    | 'cancel'
    | 'close'
    | 'copy'
    | 'copied'
    | 'home'
    | 'broken'
    | 'notLoaded'
    | 'reload'
    | 'stopped'
    | 'remove'
    | 'edit'
    | 'delete'
  >;
  readonly sections: Texts<'title' | 'play' | 'table' | 'yourMove' | 'learn' | 'help' | 'games' | 'club'>;
  readonly waiting: Texts<'title' | 'qrCode' | 'forPlayer' | 'tapToWake'> & Templates<'youPlay', [side: string]>;
  readonly join: Texts<'address' | 'hint' | 'action' | 'connecting' | 'again' | 'code' | 'atDoor' | 'cannotPlay'>;
  readonly ending: Texts<Ending | 'left'>;
  readonly programs: Texts<'label' | 'withoutGbk'> & {
    readonly targets: Texts<ExportTarget>;
    readonly hints: Texts<ExportTarget>;
  };
  readonly table: Texts<
    | 'board'
    | 'moves'
    | 'noMoves'
    | 'first'
    | 'previous'
    | 'next'
    | 'last'
    | 'backToGame'
    | 'reviewing'
    | 'undo'
    | 'undoHint'
    | 'draw'
    | 'drawn'
    | 'backToHall'
    | 'sending'
    | 'clock'
    | 'resign'
    | 'flip'
    | 'leave'
    | 'copyFen'
    | 'fenCopied'
    | 'mute'
    | 'unmute'
    | 'rematch'
    | 'nextGame'
    | 'newOpponent'
    | 'remove'
    | 'endGame'
    | 'captured'
    | 'score'
    | 'you'
    | 'opponent'
    | 'yourMove'
    | 'toMove'
    | 'thinking'
    | 'connected'
    | 'absent'
    | 'check'
    | 'waitingForRed'
    | 'reconnecting'
    | 'youWon'
    | 'youLost'
    | 'gameOver'
    | 'tookBack'
    | 'more'
    | 'confirmMove'
    | 'typeMove'
    | 'download'
    | 'copyPgn'
    | 'pgnCopied'
    | 'showResult'
    | 'hideResult'
    | 'study'
    | 'goOver'
  > &
    Templates<'wins' | 'lostConnection' | 'isReady', [name: string]> &
    Templates<'lastGame', [result: string]> &
    Templates<'player', [chair: number]> &
    Templates<'boardNumber', [board: number]>;
  readonly standIn: Texts<'term' | 'termHint' | 'ask' | 'takeBack' | 'status' | 'yours' | 'mark' | 'hint'> &
    Templates<'computer', [level: Level]> & { readonly names: Readonly<Record<Level, string>> };
  readonly typedMove: Templates<NotationFault, [text: string]>;
  /** What only a screen reader says. */
  readonly spoken: Texts<'points' | 'keys' | 'begun' | 'canMove'> &
    Templates<'takes', [piece: string]> &
    Templates<'move', [piece: string, from: string, to: string]>;
  readonly chat: Texts<'title' | 'unread' | 'message' | 'send' | 'phrasesOnly' | 'heldBack'> & {
    readonly rules: Texts<ChatRule>;
    readonly phrases: Texts<Phrase>;
  };
  readonly guests: Texts<'title' | 'spectator' | 'youWatch' | 'sit' | 'asAnother' | 'takeOver' | 'letIn' | 'turnAway'> &
    Templates<'watching', [count: number]> &
    Templates<'remove' | Applicant['reason'], [name: string]>;
  readonly confirm: Texts<
    | 'resignBody'
    | 'leaveTitle'
    | 'quitTitle'
    | 'leaveBody'
    | 'adjournBody'
    | 'quitBody'
    | 'awayWarning'
    | 'leavingResigns'
    | 'removingResigns'
    | 'resignAndLeave'
    | 'askAdjourn'
    | 'askVoid'
    | 'quit'
    | 'drawTitle'
    | 'drawBody'
    | 'removeBody'
    | 'keepPlaying'
  > &
    Templates<'resignTitle' | 'removeTitle', [name: string]>;
  readonly terms: Texts<
    | 'title'
    | 'change'
    | 'apply'
    | 'plain'
    | 'clock'
    | 'noClock'
    | 'unknown'
    | 'presets'
    | 'minutes'
    | 'different'
    | 'badTime'
    | 'start'
    | 'standard'
    | 'setUp'
    | 'oddsHint'
    | 'giver'
    | 'takebacks'
    | 'repetition'
    | 'moveCount'
  > & {
    readonly clockKinds: Texts<TimeControl['kind']>;
    readonly seconds: Texts<TimeControl['kind']>;
    readonly time: Templates<TimeControl['kind'], [minutes: number, seconds: number]>;
    readonly odds: Texts<Odds>;
    readonly takebackRules: Texts<Terms['takebacks']>;
    readonly repetitionRules: Texts<RepetitionRule>;
    readonly repetitionHints: Texts<RepetitionRule>;
    readonly unclearTime: (typed: string) => string;
    readonly rounds: (count: number) => string;
    readonly givenByRed: (odds: string) => string;
    readonly drawAfter: (rounds: number) => string;
    /** A label with its value. */
    readonly labelled: (label: string, value: string) => string;
  };
  readonly offer: Texts<'accept' | 'decline' | 'withdraw' | 'pause' | 'resume'> & {
    readonly theirs: Templates<OfferKind, [name: string]>;
    readonly yours: Texts<OfferKind>;
    readonly fates: Texts<Exclude<Offer['fate'], 'open' | 'accepted'>>;
  };
  readonly away: Texts<
    | 'claim'
    | 'hostAdjourned'
    | 'stepAway'
    | 'newAddress'
    | 'keepWaiting'
    | 'adjourn'
    | 'clockRuns'
    | 'freeSeat'
    | 'joinOther'
    | 'awaitsHost'
    | 'unsentResignation'
    | 'seatKept'
  > &
    Templates<'longGone' | 'awaited', [name: string]> & { readonly paused: Texts<Pause> };
  readonly repetition: Templates<Offence['kind'], [offender: string]> &
    Templates<'checks' | 'chases', [attacker: string, victim: string]>;
  readonly illegal: Templates<IllegalReason, [piece: string]>;
  readonly refusal: Texts<Refusal>;
  readonly endReason: Templates<EndReason, [loser: string]>;
  readonly departure: Templates<DepartureReason, [name: string]>;
  readonly settings: Texts<
    | 'title'
    | 'name'
    | 'nameHint'
    | 'addName'
    | 'language'
    | 'systemLanguage'
    | 'notation'
    | 'theme'
    | 'sound'
    | 'on'
    | 'off'
    | 'pieces'
    | 'confirmMoves'
    | 'turnFarSide'
    | 'turnFarSideHint'
    | 'turnNotice'
  > & {
    readonly pieceSets: Texts<Settings['pieces']>;
    readonly notations: Texts<Settings['notation']>;
    readonly themes: Texts<Settings['theme']>;
  };
  readonly fen: Templates<Extract<SetupFault, { role: Role }>['code'], [piece: string, point: string]> &
    Templates<'no-general' | 'bad-letter' | 'bad-turn' | 'bad-counter', [text: string]> &
    Templates<'rank-count', [count: number]> &
    Templates<'rank-width', [rank: number, width: number]> &
    Texts<'generals-facing' | 'already-over'>;
}
