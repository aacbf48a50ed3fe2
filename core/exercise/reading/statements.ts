// Cuts an exercise into statements, and sets aside those that tell of no action: its title, notes, settings and counts.
import { readerOf } from '../../account/story/index.ts';
import { lexicon } from '../../notation/lexicon.ts';
import { blankDraft, readStatement } from '../../notation/parse.ts';
import { LINE_BREAK } from '../../notation/tokens.ts';
import type { MeasureBand } from '../../phrase/terms.ts';
import { msg } from '../../words/message.ts';
import type { Exercise } from '../types/exercise.ts';
import { withoutCounts } from './counts.ts';
import { countsAmongRemarks } from './remarks.ts';
import { termsOf } from './schedule.ts';
import { indices, split, type Run, type Sheet } from './sheet.ts';
import { isTheme, isTitle } from './titles.ts';

export interface Statement extends Run {
  /** From 1, and how far its line is indented. */
  line: number;
  indent: number;
  /** The heading that calls it one of several options. */
  option?: Run;
  /** The counts that share its line. */
  counts: Run[];
}

export interface Statements extends Pick<Exercise, 'title' | 'notes' | 'settings'> {
  told: Statement[];
  counts: Run[];
  /** Lists of who takes part. */
  casts: Run[];
}

const NUMBERED = '(\\d+ |[a-z] )?';
const BULLET = /^(([^\p{L}\d\s(]+ )+|\(? ?(\d+|[a-z]|i+v?) [.)/°] )/u;
const TITLE = new RegExp(`^(title|titre|name|nom|exercise|exercice|drill|lesson|lecon|theme) ${NUMBERED}(: |$)`);
const NOTE =
  /^(notes?|nb|aims?|goals?|focus|purpose|objectives?|tips?|(coaching|key|teaching) points?|remarks?|remarques?|but|objectifs?|consignes?|conseils?|attention) : /;
const CAST = /^(roles?|fencers|tireurs|who) : /;
const SETTING = /^(measure|mesure|distance|tempo|position) : /;
/** What coaches call the measures, beside the notation's own words. */
const BANDS: readonly (readonly [RegExp, MeasureBand])[] = [
  [/^(de )?((advance|step|marche) (lunge|fente)|long|grande|longue) (distance |measure )?$/, 'advance-lunge'],
  [/^(de )?(lunge|lunging|fente|medium|moyenne) (distance |measure )?$/, 'lunge'],
  [/^(de )?(close|short|extension|riposte|courte) (distance |measure )?$/, 'close'],
];
const OPTION = new RegExp(
  `^(options?|variations?|variante?s?|choices?|choix|cues?|cas|branch(es)?|reactions?) ${NUMBERED}(: |\\) |$)`,
);
const HEADING = new RegExp(
  `^((opening|start|set up|setup|pattern|sequence|footwork|warm up|echauffement|depart|debut|mise en place|enchainement|solo|alone|seule?|in pairs|pairs|a deux|par deux) |(step|etape|phase) \\d+ |echauffement \\w+ )(: |$)|^(solo|alone|in pairs|par deux) , `,
);
/** These begin a branch even in the middle of a sentence, after a comma. */
const ANOTHER_BRANCH = /^, (but |and |or |mais |et |ou )?(?=(if|si|se ils?|otherwise|else|sinon) )/;

/** A sentence that has had one "if" is cut again before the next. */
const sentencesOf = (sheet: Sheet, line: Run): Run[] =>
  split(line, (at) => sheet.reader.tokens[at]?.kind === 'stop').flatMap((sentence) => {
    const first = indices(sentence).find((at) => /^(if|si|se|when|quand)$/.test(sheet.key(at))) ?? Infinity;
    return split(sentence, (at) => at > first && Boolean(sheet.after(ANOTHER_BRANCH, { ...sentence, from: at })));
  });

function withoutBullet(sheet: Sheet, line: Run): Run {
  const dashed = /^\d+$/.test(sheet.key(line.from)) && line.to > line.from + 1 && sheet.followsDash(line.from + 1);
  const from = dashed ? line.from + 1 : sheet.after(BULLET, line);
  return from === undefined ? line : withoutBullet(sheet, { ...line, from });
}

/** The rest of a line as it is written, with whatever signs end it. */
function restOf({ text, reader }: Sheet, from: number): string {
  const rest = text.slice(reader.tokens[from - 1]?.end ?? 0).split(LINE_BREAK)[0] ?? '';
  return rest.replace(/^[\s*_\p{Pd}\p{Cf}]+|[\s*_]+$/gu, '');
}

class Sorter {
  readonly found: Statements = { title: '', notes: [], settings: {}, told: [], counts: [], casts: [] };
  private readonly draft = blankDraft();

  constructor(private readonly sheet: Sheet) {
    this.found.settings = this.draft.settings;
  }

  /** Only the first line is given the `next`, since only that may be a title without saying so. */
  readLine(whole: Run, next?: Run): void {
    const { sheet, found } = this;
    const line = withoutBullet(sheet, whole);
    const [title, note] = [sheet.after(TITLE, line), sheet.after(NOTE, line)];
    const before = sheet.text.slice(0, sheet.reader.tokens[whole.from]?.start).split(LINE_BREAK);
    const place = { line: before.length, indent: /^\s*/.exec(before.at(-1) ?? '')?.[0].length ?? 0 };
    if (title && found.told.length && /\d/.test(sheet.spelt({ from: line.from, to: title })))
      sheet.refuse(line, msg('{word} starts another exercise. Write one at a time.'));
    if (note) found.notes.push(restOf(sheet, note));
    else if (title) found.title = restOf(sheet, title) || sheet.written(line);
    else if (next && (isTitle(sheet, line) || isTheme(sheet, line, withoutBullet(sheet, next))))
      found.title = sheet.written(line).replace(/\s*:$/, '');
    else for (const run of sentencesOf(sheet, line)) this.read({ ...run, ...place, counts: [] });
  }

  private read(statement: Statement): void {
    const { sheet, found } = this;
    const [option, heading, cast] = [OPTION, HEADING, CAST].map((pattern) => sheet.after(pattern, statement));
    if (statement.from >= statement.to) return;
    if (option) this.read({ ...statement, from: option, option: { from: statement.from, to: option - 1 } });
    else if (heading) this.read({ ...statement, from: heading });
    else if (cast) found.casts.push({ from: cast, to: statement.to });
    else if (sheet.after(SETTING, statement)) this.readSetting(statement);
    else if (termsOf(sheet, statement)) found.counts.push(statement);
    else if (!this.readDistance(statement)) this.readActions(statement);
  }

  /** "From lunge distance", at either end of a statement. */
  private readDistance(statement: Statement): boolean {
    const { sheet } = this;
    const pieces = split(statement, (at) => sheet.key(at) === ',');
    for (const piece of [pieces[0], pieces.at(-1)].filter((each) => each !== undefined)) {
      const spelt = sheet.spelt(piece).replace(/^(from|at|a|start at|start from) /, '');
      const band =
        /\b(distance|measure) /.test(spelt) && BANDS.find(([words]) => words.test(spelt.replace(/^distance /, '')));
      if (!band) continue;
      this.draft.settings.measure = band[1];
      this.read({ ...statement, ...(piece === pieces[0] ? { from: piece.to + 1 } : { to: piece.from - 1 }) });
      return true;
    }
    return false;
  }

  private readActions(statement: Statement): void {
    const { sheet, found } = this;
    const counts = found.told.length ? countsAmongRemarks(sheet, statement) : undefined;
    if (counts) {
      found.counts.push(...counts);
      return void found.notes.push(sheet.quoted(statement));
    }
    const counted = /\d (times|fois|reps?|repetitions?|sets?|series?|each) /.test(sheet.spelt(statement));
    if (counted && !indices(statement).some((at) => sheet.isAction(at)))
      sheet.refuse(
        statement,
        msg('{word} is not a count that Piste knows. Write one as in "3 sets of 10, rest 30 s".'),
      );
    found.told.push(statement);
  }

  private readSetting({ from, to }: Run): void {
    const { sheet, draft } = this;
    const band =
      /^(distance|me[a]?sure)$/.test(sheet.key(from)) &&
      BANDS.find(([words]) => words.test(sheet.spelt({ from: from + 2, to })));
    if (band) return void (draft.settings.measure = band[1]);
    const reader = readerOf(sheet.text.replace(/\bdistance(?=\s*:)/gi, 'measure '));
    reader.index = from;
    readStatement(reader, lexicon(), draft);
  }
}

export function statementsOf(sheet: Sheet): Statements {
  const sorter = new Sorter(sheet);
  const lines = split({ from: 0, to: sheet.keys.length }, (at) => sheet.key(at) === '\n');
  for (const [n, line] of lines.entries()) sorter.readLine(line, n === 0 ? lines[1] : undefined);
  const { told } = sorter.found;
  return {
    ...sorter.found,
    told: told.map((each) => ({ ...each, ...withoutCounts(sheet, each, each === told.at(-1)) })),
  };
}
