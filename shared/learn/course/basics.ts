// The first four parts, which are the rules.
import { exactly, lesson, mate, oneOf, stars, task, written } from './steps';

export const PIECES = [
  lesson('board', 'red', 'general', [
    stars('board-lines', { pieces: 'Re0', isShown: true }, 'e3'),
    stars('board-river', 'Rc1', 'c7'),
    stars('board-palace', 'Ra8', 'e8 e1'),
  ]),
  lesson('chariot', 'red', 'chariot', [
    stars('chariot-straight', 'Rb1', 'b7 g7'),
    stars('chariot-fewest', 'Re5', 'e8 h8 h2 b2'),
    stars('chariot-blocked', 'Re1 Pe3', 'e8'),
    stars('chariot-takes', 'Ra2 pa6 ne6', 'a6 e6'),
  ]),
  lesson('cannon', 'red', 'cannon', [
    stars('cannon-slides', { pieces: 'Cb2', isShown: true }, 'e2 e6'),
    stars('cannon-jumps', { pieces: 'Ce2 Pe3 ne8', isShown: true }, 'e8'),
    stars('cannon-any-screen', 'Cc2 pc6 bc9', 'c9'),
    stars('cannon-find-screen', 'Ca1 Pg3 ng8', 'g8'),
    stars('cannon-one-screen', 'Ce1 pe6 be7 ae8 nc8', 'e8'),
  ]),
  lesson('horse', 'red', 'horse', [
    stars('horse-shape', { pieces: 'Ne2', isShown: true }, 'f4'),
    stars('horse-tour', 'Nb0', 'c2 e3 f5'),
    stars('horse-leg', 'Ne2 Pe3', 'f4'),
    stars('horse-round', 'Nc5 pc6', 'd7'),
    stars('horse-takes', 'Nd4 pe6 cg7', 'e6 g7'),
  ]),
  lesson('pawn', 'red', 'pawn', [
    stars('pawn-forward', { pieces: 'Pe3', isShown: true }, 'e4 e6'),
    stars('pawn-sideways', 'Pc4', 'c5 e5'),
    stars('pawn-never-back', 'Pe5', 'f5 f6 e7'),
    stars('pawn-takes', 'Pd5 ce5 ne6', 'e5 e6'),
  ]),
  lesson('general', 'red', 'general', [
    stars('general-step', { pieces: 'Ke0', isShown: true }, 'e1'),
    stars('general-palace', 'Ke0', 'd0 d2 e2'),
    stars('general-takes', 'Ke0 ce1 nf1', 'e1 f1'),
  ]),
  lesson('advisor', 'red', 'advisor', [
    stars('advisor-slant', { pieces: 'Ad0', isShown: true }, 'e1 f2'),
    stars('advisor-corners', 'Af0', 'd2 d0'),
  ]),
  lesson('elephant', 'red', 'elephant', [
    stars('elephant-field', { pieces: 'Bc0', isShown: true }, 'e2'),
    stars('elephant-home', 'Bc0', 'a2 c4 g4'),
    stars('elephant-eye', 'Bc0 nd1', 'e2'),
    stars('elephant-team', 'Bg0 Nb0 Ra0', 'a5 c2 i2'),
  ]),
];

export const CAPTURES = [
  lesson('taking', 'black', 'horse', [
    task('take-chariot', 'Rc2 nc7 pg6', 'take-free'),
    task('take-cannon', 'Ch2 Pe3 pc6 nh5 rh8', 'take-free'),
    task('take-horse', 'Ne4 cd6 pi6', 'take-free'),
    task('take-unguarded', 'Re4 nb4 ch4 rh8', 'take-free'),
    task('take-unguarded-horse', 'Ne4 cd6 nf6 rf9', 'take-free'),
    task('take-far-guard', 'Re3 na3 ne6 be7 ce9', 'take-free'),
  ]),
  lesson('guarding', 'red', 'advisor', [
    stars('safe-path', 'Rb1 nd7', 'g8'),
    task('save-horse', 'Ne4 Pa3 re8 nh5', 'save'),
    task('guard-chariot', 'Ce4 Ra0 re8', 'guard'),
    task('guard-horse', 'Ce4 Nb1 re8', 'guard'),
    task('guard-elephant', 'Ng4 Bc0 rg8', 'guard'),
  ]),
  lesson('worth', 'black', 'chariot', [
    task('worth-chariot', 'Ne4 rd6 pg5', 'take-best'),
    task('worth-cannon', 'Re5 ch5 ae8 pc5', 'take-best'),
    oneOf('worth-pawn', 'Rc3 pc6 pf3', 'c3f3'),
    task('worth-trade', 'Ne4 rd6 rd9 pg5', 'take-best'),
    task('worth-bad-trade', 'Re5 ne8 re9 pa5', 'take-best'),
  ]),
];

export const CHECKS = [
  lesson('check', 'black', 'general', [
    task('check-chariot', 'Kd0 Ra4 ke9', 'check'),
    task('check-cannon', 'Kd0 Cb2 ke9 ae8', 'check'),
    task('check-horse', 'Kd0 Ne5 ke9 ad9 af9', 'check'),
    task('check-pawn', 'Kd0 Pe7 Ph8 ke9', 'check'),
    task('check-uncovered', 'Kd0 Re2 Ce5 ke9', 'check'),
    task('check-safe', 'Kd0 Rb4 ke9 ra9', 'safe-check'),
  ]),
  lesson('answers', 'red', 'general', [
    task('answer-step', 'Ke0 Ra2 kd9 re5', 'step-away'),
    task('answer-take', 'Ke0 Ra5 kd9 re5', 'take-checker'),
    task('answer-block', 'Ke0 Ad0 kd9 re5', 'block'),
    task('answer-unscreen', 'Ke0 Ae1 kd9 ce6', 'unscreen'),
    task('answer-two-screens', 'Ke0 Bc0 kd9 ce6 ne4', 'block'),
    task('answer-leg', 'Ke0 Rd4 kf9 nc1', 'block'),
  ]),
  lesson('facing', 'black', 'general', [
    stars('facing-shield', 'Kd0 Af0 ke9', 'e0'),
    task('facing-pin', 'Ke0 Rc1 ke9 ne6 cc5', 'take-free'),
    task('facing-guard', 'Kd0 Pc9 ke9 pi6', 'safe-check'),
  ]),
  lesson('mate', 'red', 'chariot', [
    mate('mate-chariots', 'Kd0 Ri8 Rh3 ke9 pa6', 'h3h9'),
    mate('mate-pawns', 'Kd0 Pd7 Pe8 kd9 pi6', 'd7d8'),
    mate('mate-cannon', 'Ke0 Cb1 Ad2 kd9 pi6', 'b1d1'),
    mate('mate-horse', 'Ke0 Na6 Pd7 kd9 pi6', 'a6b8'),
    mate('mate-two', 'Kd0 Ra7 Rb4 ke9 pi6', 'a7a8 i6i5 b4b9'),
  ]),
  lesson('stalemate', 'red', 'pawn', [
    mate('stalemate-pawn', 'Ke0 Pd6 kd9', 'd6d7'),
    mate('stalemate-general', 'Kf0 Pc8 kd9', 'f0e0'),
    mate('stalemate-horse', 'Ke0 Nd4 kd9', 'd4c6'),
  ]),
];

export const NOTATION = [
  lesson('reading', 'red', 'cannon', [
    written('read-across', { isShown: true }, 'h2e2'),
    written('read-files', {}, 'b2d2'),
    written('read-forward', {}, 'i0i2'),
    written('read-back', 'Ke0 Rh6 kd9', 'h6h2'),
    written('read-horse', {}, 'b0c2'),
    written('read-elephant', {}, 'g0e2'),
    written('read-tandem', 'Ke0 Rh6 Rh2 kd9', 'h6e6'),
    written('read-black', { after: 'h2e2' }, 'h9g7'),
    written('read-game', {}, 'h2e2 h9g7 h0g2 i9h9 i0h0'),
  ]),
  lesson('repeating', 'black', 'chariot', [
    task(
      'repeat-check',
      { pieces: 'Kd0 Ra7 ke9 ci5', after: 'a7a9 e9e8 a9a8 e8e9 a8a9 e9e8 a9a8 e8e9', showsAll: true },
      'vary',
    ),
    exactly(
      'repeat-checked',
      { pieces: 'Ke0 Cc4 kd9 ra2', first: 'black', after: 'a2a0 e0e1 a0a1 e1e0 a1a0 e0e1 a0a1', showsAll: true },
      'e1e0 a1a0',
    ),
    task(
      'repeat-chase',
      { pieces: 'Ke0 Ra4 kd9 cb7', after: 'a4b4 b7h7 b4h4 h7b7 h4b4 b7h7 b4h4 h7b7', showsAll: true },
      'vary',
    ),
  ]),
];
