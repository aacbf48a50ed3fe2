// From an element's attributes to the phrases that it shows.
import { PARTNERS, type DemoOptions, type Technique } from '../../content/index.ts';
import { showingOf, type Showing } from '../../content/showing.ts';
import { msg, RANGES, type Build, type Hand, type Phrase, type Side } from '../../core/index.ts';
import { badValue } from '../formats/bad-value.ts';
import { readName } from '../formats/view-names.ts';
import { DEFAULT_SETTINGS, type Settings } from '../storage/settings.ts';
import { supply, type Cast } from './supply.ts';

export type Partner = (typeof PARTNERS)[number];

type Given = string | number | boolean | null | undefined;

export const SUBJECT_NAMES = [
  'technique',
  'counter',
  'error',
  'committed',
  'partner',
  'leftHand',
  'rightHand',
  'leftHeight',
  'rightHeight',
] as const;

export type TechniqueAttributes = Readonly<Record<(typeof SUBJECT_NAMES)[number], Given>>;

export interface Subject extends Cast {
  error: number | null;
  /** There is an error, and the fencer on stage makes it. */
  committed: boolean;
  partner: Partner;
  /** The reader's own fencer: the one who counters, or else the one who shows the technique. */
  you: Side;
  fencers: Record<Side, Pick<Build, 'hand' | 'height'>>;
  /** The technique done well, or against its counter. It may take several simulations to fit it to the fencers. */
  sound: () => Phrase;
  /** The same with the error in it. */
  faulty: (() => Phrase) | null;
  /** Whichever of the two is on stage, with how it was fitted. */
  showing: () => Showing;
  /** What is wrong with the attributes that it could do without. */
  problems: Error[];
}

const HANDS: readonly Hand[] = ['left', 'right'];

export const textOf = (given: Given): string => String(given ?? '').trim();

const readHand = (text: string): Hand => readName('hand', HANDS, text.replace(/[\s-]*handed$/i, ''));

function readHeight(text: string): number {
  const metres = Number(text.replace(',', '.').replace(/\s*m$/i, ''));
  const { least, most } = RANGES.height;
  if (metres >= least && metres <= most) return metres;
  throw badValue(
    msg('The height is "{given}"; it must be from {least} m to {most} m.', { given: text.slice(0, 60), least, most }),
  );
}

export function readError({ name, commonErrors }: Technique, text: string): number {
  const shown = commonErrors.flatMap(({ phrase }, index) => (phrase ? [index] : []));
  if (shown.includes(Number(text))) return Number(text);
  throw badValue(
    msg('{name} has no error "{given}" to show. Its errors count from 0, and it can show {shown}.', {
      name: { text: name },
      given: text.slice(0, 60),
      shown: shown.join(', '),
    }),
  );
}

/**
 * What is not asked for, or cannot be read, comes from the user's settings. Only a wrong technique or counter
 * throws: a wrong option should not blank the page.
 */
export function readSubject(asked: TechniqueAttributes, settings: Readonly<Settings>): Subject {
  const { technique, matchup } = supply.castOf(textOf(asked.technique), textOf(asked.counter));
  const problems: Error[] = [];
  const read = <Value>(given: Given, reader: (text: string) => Value, usual: Value): Value => {
    const text = textOf(given);
    try {
      return text ? reader(text) : usual;
    } catch (error) {
      problems.push(error as Error);
      return usual;
    }
  };
  const error = matchup ? null : read<number | null>(asked.error, (index) => readError(technique, index), null);
  const committed = error !== null && Boolean(asked.committed);
  // A counter needs its opponent, and an error needs one to make it cost.
  const partner =
    matchup || committed ? 'reacting' : read(asked.partner, (name) => readName('partner', PARTNERS, name), 'reacting');
  const you = matchup ? 'right' : 'left';
  const fencerOn = (side: Side) => ({
    hand: read(asked[`${side}Hand`], readHand, side === you ? settings.hand : settings.opponentHand),
    height: read(asked[`${side}Height`], readHeight, side === you ? settings.height : settings.opponentHeight),
  });
  const fencers = { left: fencerOn('left'), right: fencerOn('right') };
  const { tempo } = settings;
  const staged = { partner, ...fencers, ...(tempo !== DEFAULT_SETTINGS.tempo && { tempo }) };
  const lazily = (options: DemoOptions): (() => Showing) => {
    let showing: Showing | undefined;
    return () => (showing ??= showingOf(technique, { ...options, ...staged }));
  };
  const sound = lazily({ counter: matchup?.winner.id });
  const faulty = error === null ? null : lazily({ error });
  return {
    ...{ technique, matchup, error, committed, partner, you, fencers, problems },
    sound: () => sound().phrase,
    faulty: faulty && (() => faulty().phrase),
    showing: faulty && committed ? faulty : sound,
  };
}
