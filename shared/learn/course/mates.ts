// The fifth part. Each mate is met as a picture, and then has to be brought about.
import type { MateName } from '../mates/names';
import { exactly, lesson, mate, type Step } from './steps';

type Example = readonly [pieces: string, line: string];

function named(theme: MateName, ...examples: readonly Example[]): Step[] {
  return examples.map(([pieces, line], at) => mate(`${theme}-${at + 1}`, { pieces, theme }, line));
}

const SCOOP = 'Ke0 Re9 Ci9 kf8 rf2';

export const MATES = [
  lesson('chariot-mates', 'red', 'chariot', [
    ...named('facing-generals', ['Ke0 Ra5 kd9 pi6', 'a5d5'], ['Ke0 Rb6 ke9 pe6 pa6', 'b6e6 e9f9 e6f6']),
    ...named('double-chariot', ['Kd0 Ra8 Rh4 ke9 pi6', 'h4h9'], ['Ke0 Rf2 Rf6 ke9 be7 af9 bg9', 'f6f9 e9e8 f2f8']),
    ...named(
      'heart-thrust',
      ['Ke0 Ci9 Pd8 Rh8 ke9 ae8 bc9 af9 bg9', 'h8e8'],
      ['Ke1 Ce2 Rc7 Rb8 ke9 be7 ae8 ad9 nf9', 'b8e8 d9e8 c7c9'],
    ),
    exactly('moon-scoop-cannon', { pieces: SCOOP, theme: 'moon-scoop' }, 'i9f9'),
    mate('moon-scoop-1', { pieces: SCOOP, after: 'i9f9 f2a2 e9e4 f8f9', showsAll: true, theme: 'moon-scoop' }, 'e4f4'),
  ]),
  lesson('cannon-mates', 'red', 'cannon', [
    ...named('horse-cannon', ['Kd0 Ne7 Ca5 ke9 pi6', 'a5e5'], ['Kd0 Ca5 Nd6 ke9 bc9 ad9 af9', 'd6c8 e9e8 a5a8']),
    ...named(
      'double-cannon',
      ['Kd0 Ce4 Cb2 ke9 ad9 af9', 'b2e2'],
      ['Kd0 Ch4 Ce6 kf8 be7 af7 bc9 ad9', 'h4f4 f7e8 e6f6'],
    ),
    ...named(
      'smothered-palace',
      ['Ke0 Cg4 ke9 ae8 af9 pa6', 'g4g9'],
      ['Kf0 Rc3 Ca6 kd9 rb5 ad7 ae8', 'c3c9 d9d8 a6d6'],
    ),
    ...named(
      'smothered',
      ['Kd0 Cg4 ke9 ad9 af9 ce8', 'g4g9'],
      ['Ke0 Cc0 Cc2 ke9 pc5 ba7 ne8 bc9 ad9 af9', 'c2c9 a7c9 c0c9'],
    ),
  ]),
  lesson('horse-mates', 'red', 'horse', [
    ...named('trough-horse', ['Kd0 Na7 Rh8 ke9 ad9 af9', 'a7c8'], ['Ke0 Rd6 Nc8 kf9 ae8 ad9', 'd6f6 e8f7 f6f7']),
    ...named(
      'corner-horse',
      ['Kd0 Ng5 Rb8 ke9 ad9 af9', 'g5f7'],
      ['Ke1 Nd6 Ri6 ke9 rf4 bg5 ae8 ad9', 'i6i9 f4f9 d6f7'],
    ),
    ...named('octagon-horse', ['Kd0 Nd7 Ra4 kf9 pi6', 'a4f4'], ['Ke1 Ne5 Ri8 ke9 ce3 bc9 ad9', 'e5d7 e9f9 i8i9']),
    ...named(
      'angler-horse',
      ['Kd0 Nc7 Rb4 ke9 af9 pi6', 'b4b9'],
      ['Ke0 Ae1 Rb6 Nc7 ke9 ae8 af9 bg9', 'b6b9 e8d9 b9d9'],
    ),
    ...named('flank-tiger', ['Kd0 Ng6 Rh4 kf9 ae8 ad9', 'h4h9'], ['Ke1 Nf4 Re9 kf8 bc9 bg9', 'f4g6 f8f7 e9f9']),
  ]),
  lesson('team-mates', 'red', 'pawn', [
    ...named(
      'iron-bolt',
      ['Kf0 Ce4 Rf5 ke9 ae8 ad9 be7 bc9', 'f5f9'],
      ['Kf1 Ce4 Rh6 ke9 be7 cf7 ae8 ad9', 'h6h9 f7f9 h9f9'],
    ),
    ...named(
      'heaven-earth',
      ['Ke0 Ce4 Ca9 Rd5 ke9 ae8 ad9 be7 bc9 pi6', 'd5d9'],
      ['Ke0 Ce2 Rd4 Ca6 ke9 rb6 be7 ae8 ad9 bg9', 'a6a9 b6b9 d4d9'],
    ),
    ...named('two-ghosts', ['Kf0 Pd8 Pf8 ke9 ad9 ba7', 'f8f9'], ['Ke0 Pe8 Pf8 kd9 be7 bi7', 'f8f9 i7g5 f9e9']),
  ]),
];
