// Turns what has happened at a table into what each guest there is told. Nothing else makes a table's packets.
import type { Link } from '../protocol/link';
import { hostPacket } from '../protocol/messages';
import type { Packet } from '../protocol/packets';
import { isUnderWay, phaseOf, stampOf } from '../rooms/game/state';
import type { GameEvent } from '../rooms/game/step';
import { everyoneAt, isOwner, sidesOf, viewFor, type Said, type Table, type Token } from '../rooms/game/table';

function snapshotFor(table: Table, reader: Token): Packet {
  return hostPacket({ kind: 'snapshot', table: viewFor(table, reader) });
}

/** Everyone may know how many are watching. Only the host is told who, since a name could carry advice. */
function audienceFor(table: Table, reader: Token): Packet {
  const watchers = isOwner(table, reader) ? table.watchers.map(({ id, name }) => ({ id, name })) : [];
  return hostPacket({ kind: 'audience', count: table.watchers.length, watchers });
}

function chatFor(table: Table, reader: Token, said: readonly Said[], isWhole: boolean): Packet[] {
  const isPlaying = phaseOf(table) === 'playing' && sidesOf(table, reader).length > 0;
  const lines = said
    .filter(({ keptFrom }) => !isPlaying || keptFrom !== table.gameId)
    .map(({ id, name, side, watcher, remark, token }) => ({
      id,
      name,
      side,
      watcher,
      remark,
      isYours: token === reader,
    }));
  return isWhole || lines.length > 0 ? [hostPacket({ kind: 'chat', lines, isWhole })] : [];
}

function packetsFor(event: GameEvent, reader: Token): Packet[] {
  const { table } = event;
  switch (event.kind) {
    case 'moved': {
      const stamp = stampOf(table);
      const move = { kind: 'move', piece: event.piece, to: event.to, stamp } as const;
      // With the time that the move took, every view can press its own clock and get the table's.
      return table.clock ? [{ kind: 'spent', ms: table.clock.spentMs, stamp }, move] : [move];
    }
    case 'judged': {
      const { refusal: code, stamp } = event;
      return [code ? { kind: 'refusal', code, stamp } : { kind: 'ack', stamp }];
    }
    case 'picked-up': {
      const [{ piece }, stamp] = [event, stampOf(table)];
      if (reader === event.by) return [];
      return [piece === null ? hostPacket({ kind: 'deselect' }, stamp) : { kind: 'select', piece, stamp }];
    }
    case 'ticked':
      return table.clock ? [{ kind: 'tick', ms: table.clock.spentMs, stamp: stampOf(table) }] : [];
    case 'began': {
      const [side] = sidesOf(table, reader);
      return side ? [{ kind: 'start', side, stamp: stampOf(table) }] : [];
    }
    case 'undid':
      return [{ kind: 'undo', stamp: stampOf(table) }];
    case 'resigned':
      return [{ kind: 'resign', side: event.side, stamp: stampOf(table) }];
    case 'changed':
    case 'began-watching':
      return [snapshotFor(table, reader)];
    case 'arrived':
      return [audienceFor(table, reader), ...chatFor(table, reader, table.chat, true)];
    case 'said':
      return chatFor(table, reader, [event.line], false);
    case 'chat-released':
      return sidesOf(table, reader).length > 0 ? chatFor(table, reader, table.chat, true) : [];
    case 'audience-changed':
      return [audienceFor(table, reader)];
    case 'watcher-renamed':
      // In a game the host is not told at once, or a name would do for chat.
      return isOwner(table, reader) && !isUnderWay(table) ? [audienceFor(table, reader)] : [];
  }
}

function readersOf(event: GameEvent): Token[] {
  if (event.kind === 'judged' || event.kind === 'arrived' || event.kind === 'began-watching') return [event.by];
  const readers = everyoneAt(event.table).map(({ token }) => token);
  // The one who caused it is not told first, since it is the opponent who is waiting.
  if (readers[0] === event.by) readers.push(readers.shift()!);
  return readers;
}

/** `linkOf` gives nothing for a guest who is away. */
export function tell(events: readonly GameEvent[], linkOf: (token: Token) => Pick<Link, 'send'> | undefined): void {
  for (const event of events) {
    for (const reader of readersOf(event)) {
      const link = linkOf(reader);
      if (link) for (const packet of packetsFor(event, reader)) link.send(packet);
    }
  }
}
