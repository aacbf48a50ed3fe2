// From an exercise's text to its data. The words of its passages are left for the account reader.
import { errorAt } from '../../notation/error.ts';
import { otherSide, SIDES, type Side } from '../../phrase/terms.ts';
import { msg } from '../../words/message.ts';
import {
  EXERCISE_LIMITS,
  PAST_ACTIONS,
  type Branch,
  type Exercise,
  type ExerciseRole,
  type Passage,
  type Schedule,
} from '../types/exercise.ts';
import { cut, type Fork, type Told } from './branches.ts';
import { timesIn } from './counts.ts';
import { Fencers, namesIn, rolesOf, sideOf, type Naming } from './fencers.ts';
import { withoutChoices, withUsualBranch } from './options.ts';
import { orderIn, scheduleOf } from './schedule.ts';
import { indices, Sheet, type Run } from './sheet.ts';
import { statementsOf } from './statements.ts';

/** Whoever is told to do something and is not named: the pupil, if there is a coach. */
const unnamed = (other?: ExerciseRole): ExerciseRole => ({
  name: '',
  part: other?.part === 'coach' ? 'pupil' : other?.part === 'pupil' ? 'coach' : 'fencer',
  build: {},
});

const isSide = (naming?: Naming): boolean => SIDES.some((side) => side === naming?.who);

/** With no fencer named who could give it, a cue that tells of no action is a signal too. */
function asSignal(sheet: Sheet, fork: Fork): Fork {
  const { cue } = fork;
  const acted =
    !cue || cue.subject || indices(cue).some((at) => sheet.isAction(at) || sheet.sense(at)?.term.is === 'outcome');
  return acted || cue.from === cue.to ? fork : { ...fork, cue: undefined };
}

/** Among signals, what is done "otherwise" is the pattern that they break into. */
function withSignals(sheet: Sheet, opening: Told[], told: readonly Fork[]): Fork[] {
  const forks = told.map((fork) => asSignal(sheet, fork));
  const [rest, other] = forks.filter(({ cue }) => cue);
  if (!rest || other || forks.length < 2 || rest.cue?.from !== rest.cue?.to || rest.head.option) return forks;
  opening.push(...rest.answer);
  return forks.filter((fork) => fork !== rest);
}

/** Who answers the cues, and does whatever is told of nobody. */
function workerOf(roles: Record<Side, ExerciseRole>, opening: readonly Told[], forks: readonly Fork[]): Side {
  const named = (told: Told | undefined): Side | undefined => told?.subject && sideOf(told.subject.who, roles);
  const giver = forks.map(({ cue }) => named(cue)).find(Boolean);
  return (
    sideOf('pupil', roles) ??
    forks.map(({ answer }) => named(answer[0])).find(Boolean) ??
    (giver && otherSide(giver)) ??
    (roles.left.name ? SIDES.find((side) => !roles[side].name && !forks.length) : 'left') ??
    sideOf('you', roles) ??
    named(opening.at(-1)) ??
    'left'
  );
}

/**
 * A count on the line of each branch is the count of each. One on a line of the opening repeats that line, unless the
 * line is the last and the only one with a count, when it counts the whole.
 */
function counted(
  sheet: Sheet,
  told: readonly Told[],
  forks: readonly Fork[],
  apart: readonly Run[],
  paired: boolean,
): { opening: Told[]; schedule: Schedule } {
  const others = [...apart, ...told.slice(0, -1).flatMap(({ counts = [] }) => counts)];
  const timesOf = (each: Told): number | undefined =>
    each !== told.at(-1) || others.some((run) => timesIn(sheet, [run])) ? timesIn(sheet, each.counts ?? []) : undefined;
  const opening: Told[] = [];
  for (const each of told) {
    const times = timesOf(each) ?? 1;
    if (opening.length + times > EXERCISE_LIMITS.actions) sheet.refuse(each, PAST_ACTIONS);
    opening.push(...Array.from({ length: times }, () => each));
  }
  const own = forks
    .map(({ head, answer }) => [...head.counts, ...answer.flatMap(({ counts = [] }) => counts)])
    .filter((counts) => counts.length);
  const odd = own.slice(1).find((counts) => (timesIn(sheet, counts) ?? NaN) !== timesIn(sheet, own[0] ?? []));
  if (odd?.[0])
    sheet.refuse(odd[0], msg('{word} differs from the count of another branch. Give one for all, as in "5 each".'));
  const [each] = own.length > 1 ? (own[0] ?? []) : [];
  const whole = [
    ...told.flatMap((line) => (timesOf(line) ? [] : (line.counts ?? []))),
    ...(each ? [] : own.flat()),
    ...apart,
  ];
  return {
    opening,
    schedule: scheduleOf(
      sheet,
      whole.sort((a, b) => a.from - b.from),
      { each, paired, branched: forks.length > 1 },
    ),
  };
}

/** Actions on both sides of a count are two exercises, which would be played as one. */
function refuseSecond(sheet: Sheet, opening: readonly Told[], counts: readonly Run[]): void {
  const [first, ...rest] = opening.filter(({ from, to }) => to > from);
  const count = counts.find(({ from }) => first && from > first.from);
  const later = rest.find(({ from }) => count && from > count.from);
  if (later) sheet.refuse(later, msg('{word} comes after the count. Put the count last, or start another exercise.'));
}

export function readExercise(text: string): Exercise {
  const sheet = new Sheet(text);
  const { told, counts, casts, ...headings } = statementsOf(sheet);
  const fencers = new Fencers(sheet, namesIn(sheet, [...casts, ...told]));
  const paired = ![...casts, ...told].some((run) => fencers.allIn(run).some(({ part }) => part));
  const order = orderIn(sheet, [...counts, ...told.flatMap((each) => each.counts)], paired);
  const { opening: whole, forks: written } = cut(sheet, fencers, told, order !== undefined);
  refuseSecond(sheet, whole, counts);
  const { chosen, notes } = withoutChoices(sheet, whole, written);
  const { opening, forks: allForks } = withUsualBranch(sheet, chosen, written, told);
  headings.notes.push(...notes);
  const acted = (forks: readonly Fork[]): Told[] => [
    ...opening,
    ...forks.flatMap(({ cue, answer }) => [cue ?? [], answer].flat()),
  ];
  const namings = [
    ...casts.flatMap((run) => fencers.allIn(run)),
    ...acted(allForks).flatMap((passage) =>
      [passage.subject ?? [], passage.second ?? [], fencers.allIn(passage)].flat(),
    ),
  ];
  // In "lunge with the left foot" and "riposte droite", no fencer is named.
  const heads = [...casts.flatMap((run) => fencers.allIn(run)), ...acted(allForks).map(({ subject }) => subject)];
  const stray = heads.some(isSide) ? undefined : namings.find((each) => isSide(each) && sheet.key(each.to) !== ':');
  if (stray) sheet.refuse(stray.name, msg('{word} is not understood here. Say it another way.'));
  const named = rolesOf(sheet, namings);
  const forks = named.right ? allForks : withSignals(sheet, opening, allForks);
  if (!acted(forks).some(({ from, to }) => to > from))
    throw errorAt(
      text,
      { offset: 0, length: text.length },
      msg('{word} tells of no action. Write one, as in "pupil: advance, lunge".'),
    );

  const left = named.left ?? unnamed();
  const roles = { left, right: named.right ?? unnamed(left) };
  const worker = workerOf(roles, opening, forks);
  const passageOf = ({ subject, second, ...run }: Told, usual: Passage['side']): Passage => ({
    side:
      subject?.who === 'both' || second
        ? 'both'
        : ((subject && sideOf(subject.who, roles)) ?? (subject?.who === 'other' ? otherSide(worker) : usual)),
    words: sheet.written(run),
    offset: sheet.reader.spanOf(run.from, run.to).offset,
  });
  const passagesOf = (list: readonly Told[], usual: Side): Passage[] => {
    const passages: Passage[] = [];
    for (const each of list) {
      const last = passages.at(-1);
      passages.push(passageOf(each, last && (each.carried || !last.words) ? last.side : usual));
    }
    return passages.filter(({ words }) => words);
  };
  const branches = forks.map(({ cue, heading, answer, head }): Branch => {
    const answerer = answer[0]?.subject && sideOf(answer[0].subject.who, roles);
    const given = cue ? passageOf(cue, otherSide(answerer ?? worker)) : null;
    const usual =
      given && given.side !== 'both' && given.side !== sideOf('pupil', roles) ? otherSide(given.side) : worker;
    return {
      cue: given,
      signal: cue ? null : sheet.quoted(heading),
      heading: sheet.quoted(heading),
      answer: passagesOf(answer, usual),
      line: head.line,
    };
  });
  const { opening: repeated, schedule } = counted(sheet, opening, forks, counts, paired && Boolean(named.right));
  const exercise = { text, ...headings, opening: passagesOf(repeated, worker), schedule };
  const passages = [...exercise.opening, ...branches.flatMap(({ cue, answer }) => [cue ?? [], answer].flat())];
  const alone = !named.right && passages.every(({ side }) => side === 'left') && left.part !== 'coach';
  // With no branch, the options would be played one after another as a single phrase.
  const turns = exercise.opening.map(({ side }) => side);
  if (order && !forks.length && !alone && new Set(turns).size < turns.length)
    sheet.refuse(order, msg('{word} counts branches, but there are none. Start each with "if", or write "10 times".'));
  return {
    ...exercise,
    roles: alone ? { left } : roles,
    branches: branches.length
      ? branches
      : [{ cue: null, signal: null, heading: '', answer: [], line: told[0]?.line ?? 1 }],
  };
}
