import type { JoinFailure, JoinRequest } from '../../shared/owner/api';
import { codeInLink, tidyCode } from '../../shared/protocol/join-code';
import { formatEndpoint, type Endpoint } from '../net/addresses';
import { askGamePort, CONNECT_MS, dial } from '../net/dial';
import { parseTypedAddress } from '../net/typed-address';
import type { GameStore } from '../storage/game-store';
import { newToken } from '../system/system';
import type { Sessions, WantedSeat } from './sessions';
import { joinHost } from './venues';

/** Takes the owner from a typed address to a seat at its host, or to the reason why not. */
export class Joiner {
  constructor(
    private readonly sessions: Sessions,
    private readonly store: GameStore,
    private readonly bind: string | undefined,
  ) {}

  async join({ address: typed, code, gameId }: JoinRequest): Promise<void> {
    const endpoint = parseTypedAddress(typed);
    if (!endpoint.ok) return this.sessions.end('kept', { address: typed, failure: endpoint.error });
    return this.joinAt(
      endpoint.value,
      { gameId, code: codeInLink(typed) ?? (tidyCode(code ?? '') || undefined) },
      true,
    );
  }

  /** With no saved game named, one saved at this address is tried first. */
  private joinAt(endpoint: Endpoint, wish: Omit<JoinRequest, 'address'>, mayBeWebDoor: boolean): Promise<void> {
    const { gameId, code } = wish;
    const address = formatEndpoint(endpoint);
    this.sessions.end('kept');
    // Someone who types the address again, instead of choosing Continue, is still the same player.
    const seats = [...this.store.findResumable('app'), ...this.store.dropped()].flatMap(({ origin, kept }) => {
      const isWanted = origin.venue === 'joined' && (gameId ? kept.gameId === gameId : origin.address === address);
      return isWanted ? [{ token: origin.token, gameId: kept.gameId, code: code ?? origin.code }] : [];
    });
    const goTo = (port: number): void => void this.joinAt({ ...endpoint, port }, wish, false);
    return this.approach(
      endpoint,
      gameId ? seats : [...seats, { token: newToken(), code }],
      mayBeWebDoor ? goTo : null,
    );
  }

  /** Asks for each seat in turn, for as long as the host says that its game is not to be had. */
  private async approach(
    endpoint: Endpoint,
    [seat, ...others]: readonly WantedSeat[],
    onOtherPort: ((port: number) => void) | null,
    failure: JoinFailure = 'gone',
  ): Promise<void> {
    const address = formatEndpoint(endpoint);
    if (!seat) return this.sessions.end('kept', { address, failure });
    const origin = { venue: 'joined', address, token: seat.token, code: seat.code } as const;
    const session = this.sessions.begin(seat, address);
    session.onGone = (reason) => void this.approach(endpoint, others, null, reason);
    const isUnsettled = (): boolean => this.sessions.isCurrent(session) && !session.shown;
    const fail = (cause: JoinFailure): void => {
      if (isUnsettled()) this.sessions.end('kept', { address, failure: cause });
    };
    // A web link names the web door, which knows where the game's own is.
    const tryAsWebDoor = async (): Promise<void> => {
      const port = onOtherPort && (await askGamePort(endpoint));
      if (port && isUnsettled()) onOtherPort(port);
      else fail('not-a-host');
    };
    const wire = await dial(endpoint, this.bind);
    if (!wire.ok) return fail(wire.error);
    if (!this.sessions.isCurrent(session)) return wire.value.close();
    session.venue = joinHost(session.visit, this.store, wire.value, origin, {
      onShut: (wasNonsense) => (wasNonsense ? void tryAsWebDoor() : fail('closed')),
      onSilence: (isSilent) => this.sessions.noteSilence(session, isSilent),
    });
    setTimeout(() => fail('no-answer'), CONNECT_MS).unref();
  }
}
