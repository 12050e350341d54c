import { isIPv6 } from 'node:net';
import { domainToASCII } from 'node:url';
import type { AddressFault } from '../../shared/owner/api';
import { GAME_PORT } from '../../shared/protocol/packets';
import { err, ok, type Result } from '../../shared/result';
import type { Endpoint } from './addresses';

/** Undoes what keyboards and input methods do to an address. Spaces that separate two words are kept. */
function tidy(typed: string): string {
  return typed
    .normalize('NFKC')
    .replace(/\p{Cf}/gu, '')
    .replace(/[。,、]/g, '.')
    .replace('【', '[')
    .replace('】', ']')
    .replace(/\s+/g, ' ')
    .replace(/ ?([.:[\]/]) ?/g, '$1')
    .trim()
    .replace(/^(\d+) (\d+) (\d+) (\d+)/, '$1.$2.$3.$4')
    .replace(/\.$/, '');
}

function split(text: string): [host: string, port: string | undefined] {
  if (isIPv6(text)) return [text, undefined];
  const match = /^\[(.*)\](?::?(.+))?$/.exec(text) ?? /^([^:]*):([^:]*)$/.exec(text) ?? /^(.*) (.*)$/.exec(text);
  return match ? [match[1] ?? '', match[2]] : [text, undefined];
}

function parseHost(text: string): string | undefined {
  if (isIPv6(text)) return text;
  const labels = text.split('.');
  if (/^\d+$/.test(labels.at(-1) ?? '') || /^\d+\.\d+\.\d+/.test(text)) {
    // Leading zeros are padding to a person, though the system would read them as octal.
    const isIPv4 = labels.length === 4 && labels.every((label) => /^\d{1,3}$/.test(label) && Number(label) <= 255);
    return isIPv4 ? labels.map(Number).join('.') : undefined;
  }
  const name = /^[\p{L}\p{M}\p{N}_.-]+$/u.test(text) ? domainToASCII(text) : '';
  return name.length <= 253 && /^\w[\w-]*(\.\w[\w-]*)*$/.test(name) ? name : undefined;
}

/** Reads an IPv4 or IPv6 address or a host name, with or without a port, as people type it or in a pasted link. */
export function parseTypedAddress(typed: string): Result<Endpoint, AddressFault> {
  const text = tidy(typed);
  if (text === '') return err('empty-address');
  const [, linked] = /^https?:\/\/([^/?#]*)/i.exec(text) ?? /^([^/]*:\d+)\/(#.*)?$/.exec(text) ?? [];
  const [hostText, portText] = split(linked ?? text);
  const host = parseHost(hostText);
  if (!host) return err('bad-address');
  if (!portText) return ok({ host, port: GAME_PORT });
  if (!/^\d+$/.test(portText)) return err('bad-address');
  const port = Number(portText);
  return port >= 1 && port <= 65535 ? ok({ host, port }) : err('bad-port');
}
