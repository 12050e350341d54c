import type { JoinFailure, JoinRequest } from '../../shared/owner/api';
import { codeInLink, tidyCode } from '../../shared/protocol/join-code';
import { formatEndpoint, type Endpoint } from '../net/addresses';
import { CONNECT_MS } from '../net/dial';
import { parseTypedAddress } from '../net/typed-address';
import type { GameStore } from '../storage/game-store';
import { newToken } from '../system/system';
import { approachHost, type ReachedHost } from './join';
import type { Sessions, WantedSeat } from './sessions';

/** Takes the owner from a typed address to a seat at its host, or to the reason why not. */
export class Joiner {
  constructor(
    private readonly sessions: Sessions,
    private readonly store: GameStore,
    private readonly bind: string | undefined,
    private readonly tokenFor: (host: string) => string,
  ) {}

  join({ address: typed, code: typedCode, gameId }: JoinRequest): void {
    const endpoint = parseTypedAddress(typed);
    if (!endpoint.ok) return this.sessions.end('kept', { address: typed, failure: endpoint.error });
    const code = codeInLink(typed) ?? (tidyCode(typedCode ?? '') || undefined);
    // The saved game that is asked for may be the one on the screen.
    this.sessions.end('kept');
    if (gameId && this.seatsAt('', { gameId }).length === 0)
      return this.sessions.end('kept', { address: typed, failure: 'gone' });
    this.approach(endpoint.value, (address) => this.seatsAt(address, { code, gameId }));
  }

  /** Someone who types the address again, instead of choosing Continue, is still the same player. */
  private seatsAt(address: string, { code, gameId }: Omit<JoinRequest, 'address'>): WantedSeat[] {
    const saved = [...this.store.findResumable('app'), ...this.store.dropped()].flatMap(({ origin, kept }) => {
      const isWanted = origin.venue === 'joined' && (gameId ? kept.gameId === gameId : origin.address === address);
      return isWanted
        ? [{ token: origin.token, gameId: kept.gameId, code: code ?? origin.code, isBorrowed: !gameId }]
        : [];
    });
    // A second copy of the app may be there already as this device.
    const own = { token: this.tokenFor(address.replace(/:\d+$/, '')), code, isBorrowed: true };
    return gameId ? saved : [...saved, own, { token: newToken(), code }];
  }

  /** Asks for each seat in turn, for as long as the host says that its game is not to be had. */
  private approach(given: Endpoint, seatsAt: (address: string) => readonly WantedSeat[]): void {
    const { sessions, store, bind } = this;
    const fail = (endpoint: Endpoint, failure: JoinFailure): void =>
      sessions.end('kept', { address: formatEndpoint(endpoint), failure });

    const onReached = ({ endpoint, enter }: ReachedHost): void => {
      const address = formatEndpoint(endpoint);
      const [seat = { token: newToken() }, ...others] = seatsAt(address);
      const session = sessions.begin(seat, address);
      session.onGone = (reason) => (others.length > 0 ? this.approach(endpoint, () => others) : fail(endpoint, reason));
      const origin = { venue: 'joined', address, token: seat.token, code: seat.code } as const;
      session.farEnd = enter(session.visit, store, origin, (isSilent) => sessions.noteSilence(session, isSilent));
      const isUnanswered = (): boolean => sessions.isCurrent(session) && !session.shown;
      setTimeout(() => isUnanswered() && fail(endpoint, 'no-answer'), CONNECT_MS).unref();
    };
    const onFailure = (failure: JoinFailure): void => fail(given, failure);
    sessions.attempt(formatEndpoint(given), () => approachHost(given, { bind, onReached, onFailure }));
  }
}
