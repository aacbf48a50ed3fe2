// A bout's opponent, length, mode and start, and how the element's attributes give them.
import {
  BOUT_LENGTHS,
  BOUT_MODES,
  LEVEL_NAMES,
  msg,
  otherSide,
  STYLE_NAMES,
  type BoutLength,
  type BoutMode,
  type BoutPlace,
  type Message,
  type Reading,
  type Side,
  type StyleName,
} from '../../core/index.ts';
import { badValue } from '../formats/bad-value.ts';
import { readPlace, readScore, scoreText } from '../formats/bout-start.ts';
import { readReading } from '../formats/readings.ts';
import { readName } from '../formats/view-names.ts';
import type { Figure } from '../formats/view-options.ts';
import { SIDE_LABELS } from '../formats/wording.ts';
import { t } from '../language/words.ts';
import { OPPONENT_LABELS } from '../parts/bout-cards/opponents.ts';
import { settings } from '../storage/settings.ts';

export { OPPONENT_LABELS };

export const OPPONENTS = [...LEVEL_NAMES, 'human'] as const;
export type OpponentName = (typeof OPPONENTS)[number];

export interface BoutConfig {
  opponent: OpponentName;
  /** With `any`, the seed chooses, and the debrief tells. */
  opponentStyle: StyleName | 'any';
  length: BoutLength;
  mode: BoutMode;
  /** The score from which it starts, as `3-4`. */
  score: string;
  place: BoutPlace;
  reading: Reading;
}

export const DEFAULT_CONFIG: Readonly<BoutConfig> = {
  opponent: 'novice',
  opponentStyle: 'any',
  length: 5,
  mode: 'phrase',
  score: '0-0',
  place: 'middle',
  reading: 'book',
};

export const optionsOf = ({ length, score, place, reading }: BoutConfig) => ({
  length,
  score: readScore(score, length),
  place,
  reading,
});

export const lengthLabel = (length: BoutLength): string =>
  length === 1 ? t('One phrase') : t('{length} touches', { length });

/** `Left (you)` and `Right (Club)`. Two players have no other names. */
export function labelOf({ opponent }: BoutConfig, side: Side): string {
  if (opponent === 'human') return SIDE_LABELS[side];
  return side === 'left' ? t('Left (you)') : t('Right ({opponent})', { opponent: OPPONENT_LABELS[opponent] });
}

const YOURS: Readonly<Record<Figure, Message>> = { man: msg('your fencer'), woman: msg('your fencer|a woman') };

/**
 * What a sentence calls each fencer, where two players are left and right. The referee's sentences are in the third
 * person, so "you" would not fit them.
 */
export const fencersOf = ({ opponent }: BoutConfig): Record<Side, Message> =>
  opponent === 'human'
    ? { left: msg('left|a fencer'), right: msg('right|a fencer') }
    : { left: YOURS[settings().figure], right: msg('the opponent') };

/** The values of a sentence about `{side}` and `{other}`. */
export function about(config: BoutConfig, side: Side): Record<'side' | 'other', Message> {
  const fencers = fencersOf(config);
  return { side: fencers[side], other: fencers[otherSide(side)] };
}

function readLength(text: string): BoutLength {
  const length = BOUT_LENGTHS.find((touches) => touches === Number(text));
  if (!length)
    throw badValue(msg('There is no length "{text}". A bout is for 1, 5 or 15 touches.', { text: text.slice(0, 60) }));
  return length;
}

/** A wrong value is reported, and the usual one serves. */
export function readConfig(
  given: Record<keyof BoutConfig, unknown>,
  reading = DEFAULT_CONFIG.reading,
): { config: BoutConfig; problems: Error[] } {
  const problems: Error[] = [];
  const usual: BoutConfig = { ...DEFAULT_CONFIG, reading };
  const read = <Name extends keyof BoutConfig>(
    name: Name,
    reader: (text: string) => BoutConfig[Name],
  ): BoutConfig[Name] => {
    try {
      return reader(String(given[name] || usual[name]));
    } catch (error) {
      problems.push(error as Error);
      return usual[name];
    }
  };
  const bout = {
    opponent: read('opponent', (text) => readName('opponent', OPPONENTS, text)),
    opponentStyle: read('opponentStyle', (text) =>
      readName<BoutConfig['opponentStyle']>('style', ['any', ...STYLE_NAMES], text),
    ),
    length: read('length', readLength),
    mode: read('mode', (text) => readName('mode', BOUT_MODES, text)),
    reading: read('reading', readReading),
    place: read('place', readPlace),
  };
  const score = read('score', (text) => scoreText(readScore(text, bout.length)));
  return { config: { ...bout, score }, problems };
}
