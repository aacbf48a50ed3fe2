// What the two fencers of a bout are called, on its scoreboard and wherever its score is told.
import { msg, type LevelName, type Side } from '../../../core/index.ts';
import { labels } from '../../formats/labels.ts';
import { t } from '../../language/words.ts';

interface Against {
  opponent: LevelName | 'human';
}

export const OPPONENT_LABELS: Readonly<Record<Against['opponent'], string>> = labels({
  novice: msg('Novice|an opponent'),
  club: msg('Club|an opponent'),
  expert: msg('Expert|an opponent'),
  adaptive: msg('Adaptive|an opponent'),
  human: msg('Two players'),
});

export const namesOf = ({ opponent }: Against): Record<Side, string> =>
  opponent === 'human'
    ? { left: t('Left|a fencer'), right: t('Right|a fencer') }
    : { left: t('You'), right: OPPONENT_LABELS[opponent] };

/** `You 2–1 Club`. */
export function scoreLine(bout: Against, score: Readonly<Record<Side, number>>): string {
  const { left, right } = namesOf(bout);
  return `${left} ${score.left}–${score.right} ${right}`;
}
