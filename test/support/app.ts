import { expect } from 'vitest';
import { attachWindow } from '../../main/owner/attach';
import { Owner, type OwnerOptions } from '../../main/owner/owner';
import { dataFolder } from '../../main/storage/data-folder';
import { EMPTY_VIEW } from '../../shared/guest/view';
import { makeIccs } from '../../shared/notation/iccs';
import type { HostRequest, OwnerState } from '../../shared/owner/api';
import { connectToMain } from '../../shared/owner/channel';
import type { LibraryCall } from '../../shared/owner/library';
import type { Channel } from '../../shared/owner/routes';
import { guestPacket, type GuestMessage } from '../../shared/protocol/messages';
import type { Packet } from '../../shared/protocol/packets';
import { phaseOf, stampOf } from '../../shared/rooms/game/state';
import { DEFAULT_TERMS, type Terms } from '../../shared/rooms/game/terms';
import { onCleanup, PAGE_DIR, temporaryFolder } from './command';
import { moveOf, valueOf } from './xiangqi';

export const USUAL_REQUEST: HostRequest = {
  side: 'red',
  terms: DEFAULT_TERMS,
  originalOpponent: false,
  needsCode: false,
  chatRule: 'free',
  anyPort: false,
};

function channelPair() {
  const listeners: ((message: Uint8Array) => void)[] = [];
  const end = (own: number): Channel => ({
    send: (message) => queueMicrotask(() => listeners[1 - own](message)),
    listen: (listener) => (listeners[own] = listener),
  });
  return [end(0), end(1)];
}

/** Drives the app's main side through the owner's API, as its window would. */
export class OwnerWindow {
  readonly api;
  state!: OwnerState;
  view = EMPTY_VIEW;
  readonly refusals: string[] = [];

  constructor(channel: Channel) {
    const setView = ({ parts }) => {
      this.view = { ...this.view, ...parts };
      if (parts.refusal) this.refusals.push(parts.refusal.code);
    };
    this.api = connectToMain(channel, {
      command: () => {},
      setView,
      setState: (state, change) => {
        this.state = state;
        setView(change);
      },
    });
    void this.api.attach();
  }

  get table() {
    return this.view.table!;
  }

  get phase() {
    return this.view.table && phaseOf(this.table);
  }

  get moves() {
    return this.view.table?.game.plies.map(makeIccs);
  }

  get connection() {
    return this.state.session?.connection;
  }

  /** Gives the port that it is listening on. */
  async host(request: Partial<HostRequest> = {}) {
    valueOf(await this.api.host({ ...USUAL_REQUEST, ...request }));
    return Number(this.state.session!.entrances[0].address.split(':')[1]);
  }

  async join(port: number, code?: string) {
    await this.api.join({ address: `127.0.0.1:${port}`, code });
    await expect.poll(() => this.phase).toBeTruthy();
  }

  async failToJoin(address: string, code?: string) {
    await this.api.join({ address, code });
    await expect.poll(() => this.state.joining?.failure).toBeTruthy();
    return this.state.joining!.failure;
  }

  send(packet: Packet) {
    void this.api.toHall({ stamp: stampOf(this.table), ...packet });
  }

  say(message: GuestMessage) {
    this.send(guestPacket(message, stampOf(this.table)));
  }

  /** Asks something of a club's hall, where there is no table to stamp it with. */
  request(message: GuestMessage) {
    return this.api.toHall(guestPacket(message));
  }

  answer(answer: 'accept' | 'decline') {
    this.say({ kind: 'answer', id: this.table.offer!.id, answer });
  }

  play(iccs: string) {
    const { from, to } = moveOf(iccs);
    this.send({ kind: 'move', piece: this.table.game.position.board[from], to });
  }

  library(...call: LibraryCall) {
    return this.api.library(call) as Promise<never>;
  }

  /** Sends each file in pieces, as the window does, and gives the report. */
  async import(files: Record<string, string | Uint8Array>, pieceBytes = 1024 * 1024) {
    await this.library('beginImport', 'test', null);
    for (const [name, content] of Object.entries(files)) {
      const bytes = typeof content === 'string' ? Buffer.from(content) : content;
      for (let from = 0; from === 0 || from < bytes.length; from += pieceBytes) {
        await this.library('importParts', [
          { name, bytes: bytes.subarray(from, from + pieceBytes), from, size: bytes.length },
        ]);
      }
    }
    return this.library('endImport');
  }

  async until(condition: (app: this) => unknown) {
    await expect.poll(() => condition(this), { message: String(condition) }).toBeTruthy();
  }
}

/** The app's main side in this process, on real sockets and files. */
export class App extends OwnerWindow {
  readonly owner;

  constructor(
    readonly dataDir = temporaryFolder(),
    options: Partial<OwnerOptions> = {},
  ) {
    const [mainEnd, windowEnd] = channelPair();
    super(windowEnd);
    const network = { pageDir: PAGE_DIR, bind: '127.0.0.1', port: 0, webPort: 0 };
    this.owner = new Owner({ data: dataFolder(dataDir), ...network, ...options });
    onCleanup(() => this.owner.close());
    attachWindow(this.owner, mainEnd, () => {});
  }
}

interface Player {
  readonly moves: string[] | undefined;
  play(iccs: string): void;
}

/** Plays on from where the first player's board stands, each move once its player has seen the one before. */
export async function playMoves(red: Player, black: Player, moves: string[], played = red.moves!.length) {
  for (const move of moves) {
    const mover = played % 2 === 0 ? red : black;
    await expect.poll(() => mover.moves?.length, { interval: 2 }).toBe(played++);
    mover.play(move);
  }
}

export async function twoApps(terms: Partial<Terms> = {}) {
  const [host, guest] = [new App(), new App()];
  const port = await host.host({ terms: { ...DEFAULT_TERMS, ...terms } });
  await guest.join(port);
  await host.until(({ phase }) => phase === 'playing');
  return { host, guest, port };
}
