import type { LearnStrings } from '../../shared/i18n/learn/en';
import { describeMate } from '../../shared/i18n/mates';
import type { Strings } from '../../shared/i18n/strings';
import { solverOf, type Exercise } from '../../shared/learn/exercise';
import { isGuess, type Rating } from '../../shared/learn/progress/standing';
import { LENGTHS, type Theme } from '../../shared/learn/puzzles/themes';
import { writeMove, type Notation } from '../../shared/notation/write';
import type { Language } from '../../shared/owner/settings';

function isLength(theme: Theme): theme is (typeof LENGTHS)[number] {
  return theme.startsWith('mate-in-');
}

export function describeTheme({ learn, tactics }: LearnStrings, theme: Theme, language: Language): string {
  if (isLength(theme)) return learn.mateIn(LENGTHS.indexOf(theme) + 1);
  const isTactic = (each: string): each is keyof typeof tactics => each in tactics;
  return isTactic(theme) ? tactics[theme] : describeMate(theme, language);
}

/** What the most telling of some themes has to teach. */
export function describeIdea({ lore }: LearnStrings, themes: readonly Theme[]): string | undefined {
  const theme = themes.at(-1);
  return theme && !isLength(theme) ? lore[theme] : undefined;
}

export function describeRating(rating: Rating): string {
  return `${Math.round(rating.rating)}${isGuess(rating) ? '?' : ''}`;
}

export function describeGoal(
  { solving: text, side: sides }: Strings & LearnStrings,
  exercise: Exercise,
  notation: Notation,
): string {
  const { goal, game, isOnlyWay } = exercise;
  const side = sides[solverOf(exercise)];
  switch (goal.kind) {
    case 'stars':
      return text.stars;
    case 'mate':
      return goal.moves ? text.mateIn(side, goal.moves) : text.mate(side);
    case 'gain':
      return isOnlyWay ? text.gain(side) : text[goal.claim === 'draw' ? 'hold' : 'best'](side);
    case 'better':
      return text.better(side, writeMove(notation, game.position, goal.played));
    case 'line':
    case 'win':
    case 'hold':
      return text[goal.kind](side);
    case 'task':
    case 'one-of':
      return text.yourTurn(side);
  }
}
