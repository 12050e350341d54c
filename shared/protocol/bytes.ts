/** The first byte of each packet. */
export const TYPE = {
  start: 0x00,
  select: 0x01,
  move: 0x02,
  undo: 0x03,
  resign: 0x04,
  greeting: 0x80,
  stamp: 0x81,
  ack: 0x82,
  refusal: 0x83,
  heartbeat: 0x84,
  spent: 0x85,
  tick: 0x86,
  message: 0xc0,
} as const;

/** The whole length of each classic packet, by its first byte. */
export const CLASSIC_LENGTHS: readonly number[] = [2, 2, 4, 1, 2];

/** From here up, one length byte follows the type, so a packet of an unknown type can be skipped. */
export const FIRST_SHORT_TYPE = 0x80;

/** From here up, four length bytes follow the type. */
export const FIRST_LONG_TYPE = 0xc0;

/** A select of each general, which no player sends and which does a classic host no harm. */
export const KNOCK: readonly number[] = [0x01, 0x07, 0x01, 0x17];

/** "CHUHE", which opens the greeting. */
export const SIGNATURE: readonly number[] = [0x43, 0x48, 0x55, 0x48, 0x45];

export function writeUint32<Bytes extends Uint8Array | number[]>(bytes: Bytes, offset: number, value: number): Bytes {
  for (let index = 0; index < 4; index++) bytes[offset + index] = (value >>> (24 - 8 * index)) & 0xff;
  return bytes;
}

export function readUint32(bytes: Uint8Array, offset: number): number {
  return ((bytes[offset]! << 24) | (bytes[offset + 1]! << 16) | (bytes[offset + 2]! << 8) | bytes[offset + 3]!) >>> 0;
}
