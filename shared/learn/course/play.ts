// The last three parts, which are how to play well.
import { ending, gain, lesson, mate, oneOf, written } from './steps';

export const TACTICS = [
  lesson('fork', 'red', 'horse', [
    gain('fork-horse', { pieces: 'Kd0 Ne5 Pc5 Pa3 ke9 ad9 af9 rh6', theme: 'fork' }, 'e5f7 e9e8 f7h6'),
    gain('fork-chariot', { pieces: 'Ke0 Ae1 Ad0 Rd2 ke9 ae8 af9 be7 bc9 nb5 nh5', theme: 'fork' }, 'd2d5 b5c7 d5h5'),
    gain('fork-pawn', { pieces: 'Kd0 Pe4 Ca2 Ae1 ke9 ae8 af9 nd5 nf5', theme: 'fork' }, 'e4e5 d5c7 e5f5'),
  ]),
  lesson('discovered-check', 'red', 'cannon', [
    gain('discovered-cannon', { pieces: 'Kf0 Ce2 Re5 ke9 ae8 af9 rh8', theme: 'discovered-check' }, 'e5h5 e8d9 h5h8'),
    gain('discovered-horse', { pieces: 'Ke0 Re1 Ne3 ke9 ad9 af9 ra5', theme: 'discovered-check' }, 'e3c4 d9e8 c4a5'),
  ]),
  lesson('pin', 'red', 'chariot', [
    gain('pin-horse', { pieces: 'Kd0 Re2 Pc6 ke9 ad9 af9 ne6 rh6', theme: 'pin' }, 'c6d6 f9e8 d6e6'),
    gain('pin-cannon', { pieces: 'Kd0 Cb2 Pa3 ke9 ad9 af9 pe6 re7', theme: 'pin' }, 'b2e2 f9e8 e2e7'),
  ]),
  lesson('discovered-attack', 'black', 'cannon', [
    gain(
      'uncover-cannon',
      { pieces: 'Ke0 Ad0 Ae1 Rh0 Ch4 ke9 ae8 af9 rh9', theme: 'discovered-attack' },
      'h4e4 e9d9 h0h9',
    ),
    gain(
      'uncover-horse',
      { pieces: 'Ke0 Ad0 Ae1 Rb0 Nb6 ke9 ae8 af9 rb9', theme: 'discovered-attack' },
      'b6c8 e9d9 b0b9',
    ),
  ]),
  lesson('luring', 'black', 'advisor', [
    gain('lure-gain', { pieces: 'Ke0 Ad0 Ae1 Rh0 Nc6 ke9 ae8 af9 rb5 cb8 nh5', theme: 'luring' }, 'c6b8 b5b8 h0h5'),
    mate('lure-mate', { pieces: 'Kf0 Rf4 Nd6 Rd8 ke9 ae8 bc9 af9 bg9', theme: 'luring' }, 'f4f9 e8f9 d6f7'),
  ]),
];

export const ENDINGS = [
  lesson('won-endings', 'red', 'pawn', [
    ending('end-pawn', 'Kd0 Pe6 ke9', 'win'),
    ending('end-advisors', 'Kd0 Ra4 ke9 ad9 af9', 'win'),
    ending('end-elephants', 'Ke0 Ra4 ke9 be7 bc9', 'win'),
    ending('end-horse', 'Ke0 Nc5 kd9 af7', 'win'),
    ending('end-cannon', 'Ke0 Af2 Cb1 kd9 ae8 ad7', 'win'),
  ]),
  lesson('held-endings', 'red', 'elephant', [
    ending('end-full-guard', { pieces: 'Ke0 Ad0 Ae1 Bc0 Be2 ke9 rh5', quietPlies: 70 }, 'hold'),
  ]),
];

/** 弃马十三着, as 橘中秘 of 1632 gives it. */
const TRAP = [
  'h2e2 h7e7 h0g2 h9g7 i0i1 i9h9 i1d1 h9h3 d1d8',
  'b9a7',
  'a0a1 b7b0 b2b7 g7h9 e2e6',
  'f9e8',
  'a1d1 e9f9 d8d9',
  'e8d9',
  'd1f1 e7f7 f1f7 f9e9 b7e7',
];

function trapAfter(parts: number): { readonly after: string } {
  return { after: TRAP.slice(0, parts).join(' ') };
}

export const OPENINGS = [
  lesson('chariots-out', 'red', 'chariot', [
    oneOf('open-horse', {}, 'h0g2 b0c2'),
    oneOf('open-chariot', { after: 'h0g2 h9g7' }, 'i0h0'),
    oneOf('open-chariot-forward', { after: 'h2e2 h9g7 h0g2 i9h9 i0h0 b9c7' }, 'h0h4 h0h6'),
  ]),
  lesson('central-cannon', 'red', 'cannon', [
    oneOf('open-cannon', {}, 'h2e2 b2e2'),
    oneOf('open-cannon-takes', { after: 'h2e2 a6a5' }, 'e2e6'),
    oneOf('open-cannon-guarded', { after: 'h2e2 h9g7' }, 'h0g2 b0c2'),
  ]),
  lesson('screen-horses', 'black', 'horse', [
    oneOf('open-defend', { after: 'h2e2' }, 'h9g7 b9c7'),
    oneOf('open-screen', { after: 'h2e2 h9g7 h0g2' }, 'b9c7'),
    oneOf('open-free-horse', { after: 'h2e2 h9g7 h0g2 i9h9 i0h0 b9c7 c3c4' }, 'g6g5'),
  ]),
  lesson('trap', 'red', 'horse', [
    written('trap-start', {}, TRAP[0]!),
    written('trap-bait', trapAfter(2), TRAP[2]!),
    written('trap-attack', trapAfter(4), TRAP[4]!),
    mate('trap-mate', trapAfter(6), TRAP[6]!),
  ]),
];
