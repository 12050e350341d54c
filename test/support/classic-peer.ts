// A peer that speaks the five packets, written from the protocol's description alone. The linter keeps it from
// importing the product, so that the two cannot share a misunderstanding.
import { once } from 'node:events';
import { connect, createServer, type AddressInfo, type Socket } from 'node:net';

type Colour = 'red' | 'black';

const RED_HOMES = 'a0 b0 c0 d0 c3 a3 b2 e0 e3 i0 h0 g0 f0 g3 i3 h2'.split(' ');
const FILE_LETTERS = 'abcdefghi';
const LENGTHS = [2, 2, 4, 1, 2];

const other = (colour: Colour) => (colour === 'red' ? 'black' : 'red');
const colourByte = (colour: Colour) => (colour === 'red' ? 1 : 0);

function nameOf(colour: Colour, row: number, column: number) {
  return colour === 'red' ? `${FILE_LETTERS[column]}${row}` : `${FILE_LETTERS[8 - column]}${9 - row}`;
}

function rowAndColumn(colour: Colour, point: string) {
  const [row, column] = [Number(point[1]), FILE_LETTERS.indexOf(point[0])];
  return colour === 'red' ? [row, column] : [9 - row, 8 - column];
}

function startingBoard() {
  const black = RED_HOMES.map((point) => nameOf('black', Number(point[1]), FILE_LETTERS.indexOf(point[0])));
  return new Map([...RED_HOMES, ...black].map((point, id) => [point, id]));
}

export class ClassicPeer {
  colour: Colour;
  /** The game on its own board, in ICCS. */
  moves: string[] = [];
  /** Every packet that it has read, in hex. */
  readonly heard: string[] = [];
  /** What would have crashed or hung the real program. */
  readonly mishaps: string[] = [];
  wins = 0;
  starts = 0;
  closed = false;
  private unread = Buffer.alloc(0);
  private theirSelection: number | undefined;
  private deaf = false;
  private readonly waiters = new Set<() => void>();

  /** An `original` peer does only what the original program does; any other implements the whole table. */
  constructor(
    readonly socket: Socket,
    private readonly original: boolean,
    isHost: boolean,
  ) {
    this.colour = isHost ? 'red' : 'black';
    socket.setNoDelay(true);
    socket.on('error', () => socket.destroy());
    socket.on('data', (bytes) => {
      this.unread = Buffer.concat([this.unread, bytes]);
      this.read();
    });
    socket.on('close', () => {
      this.closed = true;
      this.read();
    });
  }

  static async join(port: number, { original = false } = {}) {
    const socket = connect(port, '127.0.0.1');
    await once(socket, 'connect');
    return new ClassicPeer(socket, original, false);
  }

  /** Listens for one guest. */
  static async host({ original = false } = {}) {
    const server = createServer().listen(0, '127.0.0.1').unref();
    await once(server, 'listening');
    const accepted = once(server, 'connection').then(([socket]) => {
      server.close();
      return new ClassicPeer(socket, original, true);
    });
    return { port: (server.address() as AddressInfo).port, accepted };
  }

  get isToMove() {
    return this.moves.length % 2 === (this.colour === 'red' ? 0 : 1);
  }

  /** The id on each occupied point. */
  get board() {
    const board = startingBoard();
    for (const move of this.moves) {
      board.set(move.slice(2), board.get(move.slice(0, 2))!);
      board.delete(move.slice(0, 2));
    }
    return board;
  }

  send(hex: string) {
    this.socket.write(Buffer.from(hex.replaceAll(' ', ''), 'hex'));
  }

  /** `firstPicked` is a piece that the player picked up before changing their mind. */
  play(move: string, firstPicked = move.slice(0, 2)) {
    const id = this.board.get(move.slice(0, 2))!;
    const selects = this.original || firstPicked === move.slice(0, 2) ? [firstPicked] : [firstPicked, move.slice(0, 2)];
    const bytes = [
      ...selects.flatMap((point) => [1, this.board.get(point)!]),
      2,
      id,
      ...rowAndColumn(this.colour, move.slice(2)),
    ];
    this.moves.push(move);
    this.socket.write(Buffer.from(bytes));
    this.read();
  }

  undo() {
    this.moves.length -= 2;
    this.send('03');
  }

  resign() {
    this.socket.write(Buffer.from([4, colourByte(this.colour)]));
    this.newGame(other(this.colour));
  }

  /** As a host, starts a game in which it plays this colour. */
  start(colour: Colour) {
    this.newGame(colour);
    this.socket.write(Buffer.from([0, colourByte(other(colour))]));
  }

  newGame(colour: Colour) {
    this.colour = colour;
    this.moves = [];
  }

  /** Settles as soon as the condition holds, and fails if the link closes without it. */
  until(condition: (peer: this) => unknown) {
    return new Promise<void>((resolve, reject) => {
      const check = () => {
        if (condition(this)) resolve();
        else if (this.closed) reject(new Error(`Closed after hearing: ${this.heard.join(', ')}`));
        else return;
        this.waiters.delete(check);
      };
      this.waiters.add(check);
      check();
    });
  }

  private read() {
    while (this.unread.length > 0 && !this.deaf && !(this.original && this.isToMove)) {
      const type = this.unread[0];
      if (this.original ? ![1, 2, 3].includes(type) : type >= LENGTHS.length) {
        this.deaf = true;
        this.heard.push(this.unread.toString('hex'));
        // The original has no other way to learn of a resignation than to stop there.
        if (type !== 4) this.mishaps.push(`stopped reading at byte ${type}`);
      } else if (this.unread.length >= LENGTHS[type]) {
        const packet = this.unread.subarray(0, LENGTHS[type]);
        this.unread = this.unread.subarray(packet.length);
        this.heard.push(packet.toString('hex'));
        this.obey(packet);
      } else break;
    }
    for (const check of this.waiters) check();
  }

  private obey([type, argument, row, column]: Buffer) {
    if (type === 0) {
      this.starts++;
      this.newGame(argument === 1 ? 'red' : 'black');
    } else if (type === 1) {
      this.theirSelection = argument;
    } else if (type === 2) {
      if (this.theirSelection !== argument) this.mishaps.push(`a move of ${argument} without its select`);
      this.theirSelection = undefined;
      const from = [...this.board].find(([, id]) => id === argument)?.[0];
      this.moves.push(`${from}${nameOf(other(this.colour), row, column)}`);
    } else if (type === 3) {
      this.moves.length -= 2;
    } else {
      this.wins++;
      this.newGame(argument === 1 ? 'red' : 'black');
    }
  }
}
