// Writes an exercise as text that reads back the same.
import { SETTINGS } from '../notation/keywords.ts';
import { SIDES, type Side } from '../phrase/terms.ts';
import type { Branch, Exercise, Passage, ExerciseRole, Round, Schedule } from './types/exercise.ts';
import { fencersOf, sideOf } from './reading/fencers.ts';
import { Sheet } from './reading/sheet.ts';
import { isPassive } from './showing/account.ts';
import { spellingIn, type Spelling } from './spelling.ts';

type Written = Omit<Exercise, 'text'>;

const nameOf = ({ name, part }: ExerciseRole, side: Side, spelt: Spelling): string =>
  name || (part === 'fencer' ? spelt.side(side) : spelt[part]);

function describe(role: ExerciseRole, side: Side, spelt: Spelling): string {
  const { hand, height, guard } = role.build;
  const name = nameOf(role, side, spelt);
  const implied = sideOf(role.part, { left: { name, part: 'fencer', build: {} } });
  const traits = [
    !implied && role.part !== 'fencer' && spelt[role.part],
    hand && spelt.hand(hand),
    height && spelt.quantity(height, 'm'),
    guard,
  ].filter(Boolean);
  return traits.length ? `${name} (${traits.join(', ')})` : name;
}

function roundOf(round: Round, branched: boolean, spelt: Spelling): string {
  const amount = 'count' in round ? String(round.count) : `${round.seconds} s`;
  if (!branched) return 'count' in round ? `${amount} ${spelt.times}` : amount;
  // "45 s each" would be each fencer's.
  if ('seconds' in round && spelt[round.order] === 'each') return `${amount} of each`;
  return `${amount} ${spelt[round.order]}`;
}

function scheduleOf({ sets, rounds, rest, swap }: Schedule, branched: boolean, spelt: Spelling): string {
  const work = rounds.map((round) => roundOf(round, branched, spelt)).join(`, ${spelt.andThen} `);
  const each = work.replace(new RegExp(`^(\\d+) ${spelt.times}$`), '$1');
  const whole = sets > 1 ? [`${sets} ${spelt.sets}`, each].filter(Boolean).join(` ${spelt.of} `) : work;
  return [whole, rest && `${spelt.rest} ${rest} s`, swap && spelt.swap].filter(Boolean).join(', ');
}

/** `language` is that of the words around the passages, which stay as they were written. */
export function formatExercise(
  { title, notes, roles, settings, opening, branches, schedule }: Written,
  language?: string,
): string {
  const spelt = spellingIn(language);
  const labelled = (label: string, words: string): string => `${label}${spelt.colon} ${words}`;
  const cast = SIDES.flatMap((side) => (roles[side] ? [describe(roles[side], side, spelt)] : []));
  const who = ({ side }: Passage): string =>
    side === 'both' ? spelt.both : roles.right ? nameOf(roles[side] as ExerciseRole, side, spelt) : '';
  const told = (passage: Passage, isLabelled = false): string => {
    const sheet = new Sheet(passage.words);
    const whole = !isLabelled && (isPassive(sheet) || fencersOf(sheet, roles).at({ from: 0, to: sheet.keys.length }));
    if (!who(passage) || whole) return passage.words;
    return isLabelled ? labelled(who(passage), passage.words) : `${spelt.subject(who(passage))} ${passage.words}`;
  };
  const branchOf = ({ cue, signal, answer }: Branch): string[] => {
    const head = signal ?? (cue?.words ? `${spelt.if} ${told(cue)}` : spelt.otherwise);
    return answer.length ? [labelled(head, answer.map((passage) => told(passage)).join('; '))] : [];
  };
  // The roles need a line of their own only where the rest would not say all of them, and in that order.
  const sides = [...opening, ...branches.flatMap(({ cue, answer }) => [cue?.words ? cue : [], answer].flat())]
    .map(({ side }) => side)
    .filter((side) => side !== 'both');
  const plain = roles.right
    ? !cast.join().includes('(') && sides[0] === 'left' && sides.includes('right')
    : cast[0] === spelt.side('left');
  const settingOf = (setting: (typeof SETTINGS)[number]): string | false => {
    const value = settings[setting];
    return (
      value !== undefined &&
      labelled(spelt.setting(setting), typeof value === 'string' ? spelt.band(value) : String(value))
    );
  };
  return [
    title && labelled(spelt.title, title),
    ...notes.map((note) => labelled('note', note)),
    !plain && labelled(spelt.roles, cast.join(', ')),
    ...SETTINGS.map(settingOf),
    ...opening.map((passage) => told(passage, true)),
    ...branches.flatMap(branchOf),
    scheduleOf(schedule, branches.length > 1, spelt),
  ]
    .filter(Boolean)
    .join('\n');
}
