// No record says what encoding it is in, and Big5 decodes as GBK without an error. So each is judged by what it yields.

export const ENCODINGS = ['utf-8', 'gb18030', 'big5', 'utf-16le', 'utf-16be', 'windows-1258', 'windows-1252'] as const;
export type Encoding = (typeof ENCODINGS)[number];

const SAMPLE_BYTES = 256 * 1024;
const DIRECTIONS = /[进進退平]/g;
/** Common in the names and events of records, in both scripts. */
const TELLING =
  /[红紅黑方棋象赛賽杯全国國年第届屆省市队隊中局大王李张張刘劉陈陳杨楊赵趙黄黃吴吳徐孙孫胡朱高林何郭马馬罗羅许許吕呂柳蒋蔣谢謝郑鄭汪华華荣榮川文明东東北南海江广廣的一]/g;

function count(text: string, pattern: RegExp): number {
  return text.match(pattern)?.length ?? 0;
}

/** A character that is cut off by the end of the bytes does not count against them. */
function isUtf8(bytes: Uint8Array): boolean {
  try {
    new TextDecoder('utf-8', { fatal: true }).decode(bytes, { stream: true });
    return true;
  } catch {
    return false;
  }
}

/** How many pairs of bytes are in the everyday part of GBK and of Big5, and how many there are. */
function everydayPairs(bytes: Uint8Array): { readonly gbk: number; readonly big5: number; readonly all: number } {
  let [gbk, big5, all] = [0, 0, 0];
  for (let at = 0; at < bytes.length; at++) {
    const [lead, trail] = [bytes[at]!, bytes[at + 1] ?? 0];
    if (lead < 0x80) continue;
    all++;
    if (trail >= 0xa1 && ((lead >= 0xb0 && lead <= 0xd7) || (lead >= 0xa1 && lead <= 0xa3))) gbk++;
    if (lead >= 0xa1 && lead <= 0xc6 && trail >= 0x40 && (trail < 0x7f || trail >= 0xa1)) big5++;
    if (trail >= 0x40) at++;
  }
  return { gbk, big5, all };
}

/** `lead` is how far Big5 must be ahead to be chosen. */
function guessLegacy(sample: Uint8Array, lead: number): Encoding {
  const pairs = everydayPairs(sample);
  const score = (encoding: Encoding, everyday: number): number => {
    const text = new TextDecoder(encoding).decode(sample);
    return 20 * count(text, DIRECTIONS) + 3 * count(text, TELLING) + everyday - count(text, /\ufffd/g);
  };
  const [gbk, big5] = [score('gb18030', pairs.gbk), score('big5', pairs.big5)];
  // One stray byte does not make a file something else.
  if (
    score('utf-8', count(new TextDecoder().decode(sample), /[^\0-\x7f\ufffd]/g) - pairs.all / 4) >
    Math.max(gbk, big5, 0)
  )
    return 'utf-8';
  const hasWidePair = sample.some((byte, at) => byte >= 0x80 && sample[at + 1]! >= 0x80);
  if (!hasWidePair && Math.max(gbk, big5) < 2 * pairs.all) return 'windows-1252';
  return big5 > gbk + lead ? 'big5' : 'gb18030';
}

export function guessEncoding(bytes: Uint8Array): Encoding {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le';
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be';
  if (bytes[0] === 0xef && bytes[1] === 0xbb && bytes[2] === 0xbf) return 'utf-8';
  const head = bytes.subarray(0, 200);
  const zerosAt = (parity: number): number => head.filter((byte, at) => byte === 0 && at % 2 === parity).length;
  if (Math.abs(zerosAt(0) - zerosAt(1)) > head.length / 10) return zerosAt(1) > zerosAt(0) ? 'utf-16le' : 'utf-16be';
  let firstWide = 0;
  while (bytes[firstWide]! < 0x80) firstWide++;
  const sample = bytes.subarray(firstWide, firstWide + SAMPLE_BYTES);
  return isUtf8(sample) ? 'utf-8' : guessLegacy(sample, 0);
}

/** For the short texts of an XQF, which are nearly always GBK. */
export function guessFieldEncoding(texts: readonly Uint8Array[]): Encoding {
  const sample = Uint8Array.from(texts.flatMap((text) => [...text.subarray(0, 1000), 10]));
  if (sample.filter((byte) => byte >= 0x80).length >= 12 && texts.every(isUtf8)) return 'utf-8';
  return guessLegacy(sample, 5) === 'big5' ? 'big5' : 'gb18030';
}

/** A field of fixed size may end in half a character. */
export function decodeField(encoding: Encoding): (text: Uint8Array) => string {
  const decoder = new TextDecoder(encoding);
  return (text) => decoder.decode(text).replace(/\ufffd$/, '');
}

export function decodeText(bytes: Uint8Array, encoding: Encoding): string {
  const text = new TextDecoder(encoding).decode(bytes);
  return text.includes('\r') ? text.replace(/\r\n?/g, '\n') : text;
}
