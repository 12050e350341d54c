import { useMemo } from 'react';
import type { Strings } from '../../../shared/i18n/strings';
import type { TableView } from '../../../shared/rooms/game/state';
import { pointOf } from '../../../shared/rules/board';
import { roleOf, sideOf, type Piece } from '../../../shared/rules/pieces';
import { reaches, type Move } from '../../../shared/rules/position';
import { loomingOffence } from '../../../shared/rules/referee';
import type { Mark } from '../../board/Marks';

export interface RepetitionWarning {
  readonly text: string;
  /** On each piece that checks or chases, and on its victim. */
  readonly marks: readonly Mark[];
  /** For the threats that stand at this moment. */
  readonly arrows: readonly Move[];
}

/** The warning for a player at this screen who is on the way to losing by repetition. */
export function useRepetitionWarning(
  strings: Strings,
  { game, terms, outcome, you }: TableView,
): RepetitionWarning | undefined {
  const rules = outcome ? null : terms.rules;
  const offence = useMemo(() => (rules ? loomingOffence(game, rules) : undefined), [game, rules]);
  if (!offence || !you.includes(offence.side)) return undefined;

  const name = (piece: Piece): string => strings.piece(sideOf(piece), roleOf(piece));
  const sentence = offence.kind === 'perpetual-check' ? strings.repetition.checks : strings.repetition.chases;
  const sentences = new Set(offence.threats.map(({ attacker, victim }) => sentence(name(attacker), name(victim))));
  const pairs = offence.threats.flatMap(({ attacker, victim }) => {
    const [from, to] = [pointOf(game.position.board, attacker), pointOf(game.position.board, victim)];
    return from === undefined || to === undefined ? [] : [{ from, to }];
  });
  const arrows = pairs.filter((pair) => reaches(game.position.board, pair));
  const points = new Set(pairs.flatMap(({ from, to }) => [from, to]));
  const marks = [...points].map((point): Mark => ({ kind: 'culprit', point }));
  return {
    marks,
    arrows,
    text: [...sentences, strings.repetition[offence.kind](strings.side[offence.side])].join(' '),
  };
}
