// Sorts an exercise's statements into its opening and its branches, and cuts each branch into a cue and an answer.
import { msg } from '../../words/message.ts';
import { EXERCISE_LIMITS } from '../types/exercise.ts';
import type { Fencers, Naming } from './fencers.ts';
import { indices, split, type Run, type Sheet } from './sheet.ts';
import { isSignal, SIGNALS } from './signals.ts';
import type { Statement } from './statements.ts';

/** The words of a passage, and the fencer who is named at their head. */
export interface Told extends Run {
  subject?: Naming;
  /** In "A and B advance", the words are those of both. */
  second?: Naming;
  /** It goes on from the words before it, on the same line. */
  carried?: boolean;
  counts?: Run[];
}

export interface Fork {
  /** With none, it is a signal. */
  cue?: Told;
  /** The cue, with its "if". */
  heading: Run;
  answer: Told[];
  head: Statement;
  /** Its answer starts on the next line. */
  open: boolean;
}

const JOINING = '((but|and|or|then|mais|et|ou|puis) )?';
const IF = '(if|when|whenever|once|as soon as|each time|every time|si|se(?= ils? )|quand|lorsque|des que)';
const ON = '((on|upon|sur|au|at|a(?= (la|le|mon) ))(?! (the spot|guard|garde|place|lunge distance) ))';
const CONDITION = new RegExp(`^${JOINING}(${IF}|${ON}) `);
const LATE_CONDITION = new RegExp(`^(, )?${IF} `);
const OTHERWISE = new RegExp(`^${JOINING}(otherwise|else|if not(?= [:,→=])|sinon|autrement) `);
const SEPARATOR = /^(([:,→>=⇒➔➜⟶]|then|alors) )+/;
const ARROW = /^[:→>=⇒➔➜⟶]$/;

class Cutter {
  readonly opening: Told[] = [];
  readonly forks: Fork[] = [];
  private line = 0;

  constructor(
    private readonly sheet: Sheet,
    private readonly fencers: Fencers,
    private readonly statements: readonly Statement[],
    private readonly mixed: boolean,
  ) {}

  cut(): this {
    for (const statement of this.statements.flatMap((each) => this.signalled(each))) {
      const fork = this.forkOf(statement);
      if (fork && this.forks.push(fork) > EXERCISE_LIMITS.branches)
        this.sheet.refuse(
          statement,
          msg('{word} takes the exercise past its limit of {most} branches.', { most: EXERCISE_LIMITS.branches }),
        );
      if (!fork) this.add(statement);
      this.line = statement.line;
    }
    const unanswered = this.forks.find(({ answer }) => !answer.length);
    if (unanswered)
      this.sheet.refuse(
        unanswered.head,
        msg('{word} has no answer. Write one as in "if coach retreats: pupil lunges".'),
      );
    return this;
  }

  /** "Advance on one clap, retreat on two" is as many branches as it has signals. */
  private signalled(statement: Statement): Statement[] {
    const pieces = split(statement, (at) => this.sheet.key(at) === ',').map((run) => ({ ...statement, ...run }));
    return pieces.length > 1 && pieces.every((piece) => this.lateFork(piece)) ? pieces : [statement];
  }

  private add(statement: Statement): void {
    const fork = this.forks.at(-1);
    const carried = statement.line === this.line;
    const told = { ...this.toldOf(statement), carried, counts: statement.counts };
    // "Coach right-handed, pupil left-handed" only describes the two.
    const second = this.fencers.at(told);
    if (told.subject && second?.to === told.to)
      return void this.opening.push({ ...told, from: told.to }, { from: told.to, to: told.to, subject: second });
    const describes = told.from === told.to;
    if (!fork || describes) return void this.opening.push(...this.withCommand(told));
    if (!carried && !fork.open && statement.indent <= fork.head.indent)
      this.sheet.refuse(
        statement,
        msg('{word} comes after a branch. Put it in the opening, or on the line of its branch.'),
      );
    fork.answer.push(told);
  }

  /** Where the pupil is next told to do something, as in "je dégage, parez sixte". */
  private commandIn(run: Run): number | undefined {
    const { sheet } = this;
    return indices(run).find((at) => /^([,:.;]|et|puis)$/.test(sheet.key(at - 1)) && sheet.isCommand(at));
  }

  /** A command is not the action of whoever was named before it, unless that name is a label. */
  private withCommand(told: Told): Told[] {
    const { subject, carried } = told;
    if (!subject) return [{ ...told, carried: carried && !this.sheet.isCommand(told.from) }];
    const at = this.sheet.key(subject.to) === ':' ? undefined : this.commandIn(told);
    return at === undefined
      ? [told]
      : [
          { ...told, to: at - 1, counts: [] },
          { from: at, to: told.to, counts: told.counts },
        ];
  }

  private toldOf(run: Run): Told {
    const { sheet } = this;
    const start = sheet.after(/^(, )?(then|puis|ensuite|and|et) (?=.)/, run) ?? run.from;
    const subject = this.fencers.at({ from: start, to: run.to });
    // In "the coach's attack" the fencer is part of the words.
    if (!subject || subject.possessive || sheet.key(subject.to) === 's') return { from: start, to: run.to };
    const second = /^(and|et|&)$/.test(sheet.key(subject.to)) && this.fencers.at({ from: subject.to + 1, to: run.to });
    const rest = { from: (second || subject).to, to: run.to };
    const from = sheet.after(/^([:,→>=] )+/, rest) ?? rest.from;
    return { ...rest, from, subject, ...(second && { second }) };
  }

  private forkOf(head: Statement): Fork | undefined {
    const { sheet } = this;
    const otherwise = sheet.after(OTHERWISE, head);
    if (otherwise) return this.fork(head, { from: otherwise, to: otherwise }, otherwise);
    const from = sheet.after(CONDITION, head);
    if (from) return this.forkAt(head, from, this.endOfCue({ from, to: head.to }));
    const arrow = indices(head).find((at) => ARROW.test(sheet.key(at)) && at !== this.fencers.at(head)?.to);
    const called =
      arrow &&
      !this.fencers.at({ from: head.from, to: arrow }) &&
      isSignal(sheet, { from: head.from, to: arrow }, false);
    // An option with no cue is the fencer's own choice.
    if (head.option && !arrow)
      return { ...this.fork(head, { from: head.from, to: head.from }, head.from), heading: head.option };
    if (called || head.option || this.isAlternative(head)) return this.forkAt(head, head.from, this.endOfCue(head));
    return this.lateFork(head);
  }

  /**
   * Lines that each have one fencer's action, an arrow or a colon, and the other's are options, though none says "if".
   * Where the count speaks of branches, a comma will do.
   */
  private isAlternative(head: Statement): boolean {
    const { sheet, fencers } = this;
    const giver = (run: Run): string | undefined => {
      const first = fencers.at(run);
      const rest = indices(run).filter((at) => at > (first?.to ?? run.to));
      const turn = (at: number): boolean => sheet.key(at) === ',' && Boolean(fencers.at({ from: at + 1, to: run.to }));
      const arrow = rest.findLast((at) => ARROW.test(sheet.key(at))) ?? (this.mixed ? rest.find(turn) : undefined);
      const second = arrow && fencers.at({ from: arrow + 1, to: run.to });
      // After a label, an arrow only means "then".
      const pointed =
        arrow && first && (sheet.key(arrow) !== ':' || sheet.isCommand(arrow + 1)) && sheet.key(first.to) !== ':';
      return (second ? second.who !== first?.who : pointed) ? first?.who : undefined;
    };
    const who = giver(head);
    return who !== undefined && this.statements.filter((other) => giver(other) === who).length > 1;
  }

  /** "Pupil lunges if coach stands", and "lunge on the clap". */
  private lateFork(head: Statement): Fork | undefined {
    const { sheet } = this;
    for (const at of indices(head).slice(1)) {
      const rest = { from: at, to: head.to };
      const signalled = /^(on|at|au|sur)$/.test(sheet.key(at)) && isSignal(sheet, { ...rest, from: at + 1 }, false);
      const from = sheet.after(LATE_CONDITION, rest) ?? (signalled ? at + 1 : undefined);
      if (from === undefined) continue;
      const cue = { from, to: head.to };
      const answer = [this.toldOf({ from: head.from, to: at })];
      const heading = { ...rest, from: sheet.after(/^, /, rest) ?? at };
      return { head, heading, answer, open: false, cue: isSignal(sheet, cue, true) ? undefined : this.toldOf(cue) };
    }
    return undefined;
  }

  private forkAt(head: Statement, from: number, to: number): Fork {
    const cue = { from, to };
    if (from >= to)
      this.sheet.refuse(head, msg('{word} has no cue. Write one as in "if coach retreats: pupil lunges".'));
    const fork = this.fork(head, cue, to);
    return isSignal(this.sheet, cue, from > head.from) ? { ...fork, cue: undefined } : fork;
  }

  private fork(head: Statement, cue: Run, end: number): Fork {
    const from = this.sheet.after(SEPARATOR, { from: end, to: head.to }) ?? end;
    const told = from < head.to ? this.withCommand(this.toldOf({ from, to: head.to })) : [];
    const answer = told.filter((each) => each.from < each.to);
    return { head, heading: { from: head.from, to: end }, cue: this.toldOf(cue), answer, open: !answer.length };
  }

  /** At a colon or an arrow; or else where the other fencer is named; or else at a comma, a dash or "then". */
  private endOfCue(run: Run): number {
    const { sheet, fencers } = this;
    const giver = fencers.at(run);
    const all = indices({ from: (giver?.to ?? run.from) + 1, to: run.to });
    const other = fencers
      .allIn({ from: all[0] ?? run.to, to: run.to })
      .find(
        ({ who, from, to, possessive }) =>
          who !== giver?.who &&
          !possessive &&
          to < run.to &&
          !/^(s|[,→>=])$/.test(sheet.key(to)) &&
          !/^(of|de|du|to|on|by)$/.test(sheet.key(from - 1)) &&
          (sheet.key(to) !== ':' || fencers.at({ from: to + 1, to: run.to }) === undefined),
      )?.from;
    const arrow = all.find((at) => ARROW.test(sheet.key(at)));
    const pause = all.find((at) => /^(,|then|alors)$/.test(sheet.key(at)) || sheet.followsDash(at));
    const afterSignal = all.find((at) => sheet.isAction(at) && SIGNALS.has(sheet.key(at - 1)));
    let end = Math.min(arrow ?? Infinity, other ?? Infinity);
    if (end === Infinity) end = pause ?? afterSignal ?? run.to;
    while (/^(,|then|alors)$/.test(sheet.key(end - 1))) end--;
    return end;
  }
}

/** `mixed` says that the exercise's count speaks of branches, as "5 of each" does. */
export function cut(
  sheet: Sheet,
  fencers: Fencers,
  statements: readonly Statement[],
  mixed: boolean,
): { opening: Told[]; forks: Fork[] } {
  const marked = new Cutter(sheet, fencers, statements, false).cut();
  return mixed && !marked.forks.length ? new Cutter(sheet, fencers, statements, true).cut() : marked;
}
