// Finds the options that an exercise gives in its opening, with no "if" before them.
import { isOffensive, type Kind } from '../../account/deeds/deed.ts';
import { MOVE } from '../../account/deeds/ids.ts';
import { msg } from '../../words/message.ts';
import type { Fork, Told } from './branches.ts';
import { indices, type Run, type Sheet } from './sheet.ts';
import type { Statement } from './statements.ts';

/** A riposte may be made in another way, and a counterattack that is invited may not come. */
const INSTEAD_OF: Partial<Record<Kind, Kind>> = { riposte: 'riposte', counter: 'pause' };

const choiceIn = (sheet: Sheet, run: Run): number | undefined =>
  indices(run).find((at) => /^(or|ou)$/.test(sheet.key(at)));

/** "Ben parries quarte or sixte" only announces the cues that Ben then gives, so that clause is left to a note. */
export function withoutChoices(
  sheet: Sheet,
  opening: readonly Told[],
  forks: readonly Fork[],
): { chosen: Told[]; notes: string[] } {
  const notes: string[] = [];
  const chosen = opening.map((told) => {
    const { subject, from } = told;
    const choice = choiceIn(sheet, told);
    if (!subject || !choice || forks.filter(({ cue }) => cue?.subject?.who === subject.who).length < 2) return told;
    notes.push(sheet.quoted({ from: subject.from, to: told.to }));
    return { ...told, to: indices({ from, to: choice }).findLast((at) => sheet.key(at) === ',') ?? from };
  });
  for (const told of [...chosen, ...forks.flatMap(({ cue, answer }) => [cue ?? [], answer].flat())]) {
    const at = choiceIn(sheet, told);
    if (at !== undefined)
      sheet.refuse(
        { from: at, to: at + 1 },
        msg('{word} gives a choice. Write each option on a line that starts with "if".'),
      );
  }
  return { chosen, notes };
}

/** A cue that starts afresh cannot follow the thrust that ends the opening, as a parry, a retreat or a remise does. */
function startsAfresh(sheet: Sheet, cue: Told, usual: Told): boolean {
  const [first] = sheet.actsIn(cue);
  if (!first || first.blade === MOVE.disengage || first.into || /\b(again|encore|nouveau) /.test(sheet.spelt(cue)))
    return false;
  const last = sheet.actsIn(usual).at(-1);
  return ['attack', 'advance', 'withdraw', last && INSTEAD_OF[last.kind]].includes(first.kind);
}

/** In "coach flèches, pupil ripostes from prime, if coach only lunges: …", the opening's last exchange is a branch too. */
export function withUsualBranch(
  sheet: Sheet,
  opening: Told[],
  forks: Fork[],
  statements: readonly Statement[],
): { opening: Told[]; forks: Fork[] } {
  const giver = forks[0]?.cue?.subject?.who;
  const at = opening.findLastIndex(({ subject, from, to }) => giver && subject?.who === giver && to > from);
  const [cue, answer] = [opening[at], opening.slice(at + 1).filter(({ from, to }) => to > from)];
  const head = statements.find(({ to }) => cue && to >= cue.to);
  if (!cue?.subject || !head || !answer[0]?.subject) return { opening, forks };
  const ended = answer.some((told) => sheet.actsIn(told).some(isOffensive));
  const instead = forks.every((fork) => fork.cue?.subject?.who === giver && startsAfresh(sheet, fork.cue as Told, cue));
  if (!ended || !instead) return { opening, forks };
  // Every riposte has the same parry before it.
  const last = sheet.actsIn(cue).at(-1);
  const varied = last?.kind === 'riposte' && sheet.actsIn(forks[0]?.cue ?? cue)[0]?.kind === 'riposte';
  const from = varied ? last.at : cue.from;
  const before = { ...cue, to: varied && /^(and|et|,)$/.test(sheet.key(from - 1)) ? from - 1 : from };
  const usual = { cue: { ...cue, from }, answer, head, heading: { from: cue.subject.from, to: cue.to }, open: false };
  return { opening: opening.filter((told) => !answer.includes(told)).with(at, before), forks: [usual, ...forks] };
}
