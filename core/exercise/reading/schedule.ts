// Reads how much of an exercise is done: "5 each, then 10 at random", "3 séries de 10, repos 30 s", "for 45 s".
import { msg } from '../../words/message.ts';
import { EXERCISE_LIMITS, type Round, type Schedule } from '../types/exercise.ts';
import { indices, type Run, type Sheet } from './sheet.ts';

const NUMBERS: Readonly<Record<string, number>> = Object.fromEntries(
  [
    'one two three four five six seven eight nine ten eleven twelve',
    'une deux trois quatre cinq six sept huit neuf dix onze douze',
  ].flatMap((words) => words.split(' ').map((word, n) => [word, n + 1])),
);
Object.assign(NUMBERS, { un: 1, fifteen: 15, quinze: 15, twenty: 20, vingt: 20, thirty: 30, trente: 30, forty: 40 });

const N = `(?:\\d+(?:[.,]\\d+)?|${Object.keys(NUMBERS).join('|')}) `;
const SECONDS = '(?:s|secs?|seconde?s?|″) ';
const MINUTES = '(?:m|mn|mins?|minutes?|′) ';
const TIME = `(?:${N}${MINUTES}(?:${N}${SECONDS}|[1-5]\\d (?!x|×|times|fois|each|reps?))?|\\d+ : [0-5]\\d |${N}${SECONDS}|(?:half )?a minute )`;
const TIMES = '(?:x|×|times|fois) ';
const SETS = '(?:sets?|series?|rounds?|blocks?|blocs?|bouts?|manches?|tours?) ';
const REPS = '(?:reps?|repetitions?|hits|touches|goes|passages?) ';
const REST = '(?:rests?|resting|off|break|pause|recovery|repos|recup|recuperation) ';
const BETWEEN = `(?:(?:in )?(?:between|entre|after|apres) (?:each |chaque |les |the )?(?:${SETS})?)?`;

type Term = 'rest' | 'sets' | 'time' | 'count' | 'once' | 'twice' | 'swap' | 'then' | 'filler' | Round['order'];

/** The first that fits is taken. */
const TERMS = (
  [
    ['rest', `${REST}(?:(?:for|of|de|:|=) )?(?<amount>${TIME}|[1-9]\\d+ )${BETWEEN}`],
    ['rest', `(?<amount>${TIME})(?:(?:of|de) )?(?:${REST}${BETWEEN}|(?=between|entre)${BETWEEN})`],
    ['sets', `(?:${TIMES})?(?<amount>${N})(?:${SETS}(?:${TIMES})?|${TIMES}(?=${N}))`],
    ['sets', `${SETS}(?:: |= )(?<amount>${N})`],
    ['time', `(?<amount>${TIME})(?:on |(?:of |de )?(?:work|travail|effort) )?`],
    ['count', `(?:${TIMES})?(?:${N}(?:to|a|or|ou) )?(?<amount>${N})(?:${TIMES}|${REPS})?`],
    ['once', 'once '],
    ['twice', 'twice '],
    [
      'swap',
      `(?:swap|switch|change|reverse|rotate|changer|changez|inverser|inversez|inverse|tourne) (?:over |de |les |the )?(?:roles? |sides )?${BETWEEN}`,
    ],
    ['swap', '(?:each|per|both) (?:ways?|sides?|roles?|fencer|partner) |chacun son tour '],
    [
      'each',
      '(?:of |for |de |pour )?(?:each|per|apiece|chaque|chacune?|par) (?:one |options?|branch|branche|cue|actions?|cas|variante?|variation|reaction)? ?',
    ],
    ['each', 'blocked '],
    [
      'random',
      '(?:at |in (?:a |any )?|au |en |dans le |dans un ordre |ordre |de facon )?(?:random|randomly|randomi[sz]ed|mixed|hasard|aleatoires?|aleatoirement|desordre|melangee?s?) (?:order |up )?',
    ],
    ['random', 'in any order |mix (?:them |it )?(?:up )?|(?:coach s |free )?choice |au choix (?:du maitre )?'],
    ['random', '\\w+ (?:chooses|picks|decides|choisit) '],
    ['in turn', 'in (?:turn|order|sequence) |alternat(?:e|ing|ely) |en alternance |dans le ordre '],
    ['then', '(?:then|puis|ensuite|finally|enfin|followed by|→|\\+) '],
    [
      'filler',
      `(?:[,:;.()/=&\\n]|and|et|with|avec|of|de|for|pendant|durant|do|repeat|faire|faites|repeter|repetez|on|work|travail|time|duration|duree|total|in all|about|through|non ?stop|(?:first|go) to|en(?= \\d)|first|de abord|${REPS.trim()}) `,
    ],
  ] satisfies [Term, string][]
).map(([term, pattern]) => ({ term, pattern: new RegExp(pattern, 'y') }));

interface Said extends Run {
  term: Term;
  amount: number;
}

const numberOf = (key = ''): number => NUMBERS[key] ?? Number(key.replace(',', '.'));

function amountOf(spelt: string): number {
  if (spelt.endsWith('a minute ')) return spelt.startsWith('half') ? 30 : 60;
  const [first, unit = '', second] = spelt.split(' ');
  const minutes = unit === ':' || new RegExp(`^${MINUTES}`).test(`${unit} `);
  return minutes ? numberOf(first) * 60 + numberOf(second) : numberOf(first);
}

/** 30" and 1'30 have their units in signs that are no tokens. Each token is one word of the result, and its unit another. */
function spell(sheet: Sheet, run: Run): { spelt: string; tokenAt: number[] } {
  let spelt = '';
  const tokenAt: number[] = [];
  for (const at of indices(run)) {
    const sign = /^\d/.test(sheet.key(at)) ? sheet.gapBefore(at + 1) : '';
    const unit = /^(["”″]|['’′]{2})/.test(sign) ? '″ ' : /^['’′]/.test(sign) ? '′ ' : '';
    const range = /^\p{Pd}$/u.test(sign) && at + 1 < run.to && /^\d/.test(sheet.key(at + 1)) ? 'to ' : '';
    spelt += `${sheet.key(at)} ${unit || range}`;
    while (tokenAt.length < spelt.length) tokenAt.push(at);
  }
  return { spelt, tokenAt };
}

/** Whether it has any word but numbers. */
export const hasUnit = (sheet: Sheet, run: Run): boolean =>
  indices(run).some((at) => /^(?!(to|a|or|ou)$)[a-z×]/.test(sheet.key(at)) && !Object.hasOwn(NUMBERS, sheet.key(at)));

/** What a run says, if it says how much is done and nothing else. */
export function termsOf(sheet: Sheet, run: Run): Said[] | undefined {
  const { spelt, tokenAt } = spell(sheet, run);
  const said: Said[] = [];
  for (let at = 0; at < spelt.length;) {
    const found = TERMS.find(({ pattern }) => ((pattern.lastIndex = at), pattern.test(spelt)));
    if (!found) return undefined;
    found.pattern.lastIndex = at;
    const { 0: words, groups } = found.pattern.exec(spelt) as RegExpExecArray;
    const from = tokenAt[at] as number;
    at += words.length;
    if (found.term !== 'filler')
      said.push({ term: found.term, amount: amountOf(groups?.amount ?? ''), from, to: tokenAt[at] ?? run.to });
  }
  // "One-two" is an action, whatever it counts to.
  const action = /(^| )(one two|1 (to )?2|une? deux) (?!(m|mn|mins?|minutes?|sets|series) )/.test(spelt);
  return !action && said.some(({ term }) => term !== 'then') ? said : undefined;
}

const isBare = (sheet: Sheet, run: Run): boolean => /^(each|chacune?) $/.test(sheet.spelt(run));

/** A round that names only its order has this many repetitions. */
const USUAL = { each: 5, random: 10, 'in turn': 10 } as const;

interface Drafted {
  order?: Round['order'];
  count?: number;
  seconds?: number;
}

const OUT_OF_RANGE = {
  sets: msg('{word} is out of range: an exercise takes a whole number from {least} to {most} sets.'),
  repetitions: msg('{word} is out of range: an exercise takes a whole number from {least} to {most} repetitions.'),
  seconds: msg('{word} is out of range: an exercise takes a whole number from {least} to {most} s.'),
};
const REPEATED = {
  sets: msg('{word} gives the sets a second time.'),
  rest: msg('{word} gives the rest a second time.'),
};

function checked(sheet: Sheet, said: Said, limit: 'sets' | 'repetitions' | 'seconds', least = 1): number {
  const { amount } = said;
  const most = EXERCISE_LIMITS[limit];
  if (!Number.isInteger(amount) || amount < least || amount > most)
    sheet.refuse(said, { ...OUT_OF_RANGE[limit], values: { least, most } });
  return amount;
}

class Tally {
  readonly rounds: Drafted[] = [];
  readonly once: Partial<Pick<Schedule, 'sets' | 'rest' | 'swap'>> = {};
  /** What is said next is said of a new round. */
  private fresh = true;

  constructor(private readonly sheet: Sheet) {}

  add(said: Said): void {
    const { term } = said;
    if (term === 'then') this.fresh = true;
    else if (term === 'swap') this.once.swap = true;
    else if (term === 'rest') this.set('rest', said, checked(this.sheet, said, 'seconds', 0));
    else if (term === 'sets') this.set('sets', said, checked(this.sheet, said, 'sets'));
    else if (term === 'once' || term === 'twice') this.add({ ...said, term: 'count', amount: term === 'once' ? 1 : 2 });
    else if (term === 'time' || term === 'count') this.addAmount(said);
    else if (term !== 'filler') this.round(said, ({ order }) => !order || order === term).order = term;
  }

  private set(key: 'sets' | 'rest', said: Said, amount: number): void {
    if ((this.once[key] ?? amount) !== amount) this.sheet.refuse(said, REPEATED[key]);
    this.once[key] = amount;
  }

  private addAmount(said: Said): void {
    const last = this.fresh ? undefined : this.rounds.at(-1);
    // In "30 s on, 30 s off, 4 times", what is counted is the whole.
    if (said.term === 'count' && last?.seconds && !this.once.sets) return this.add({ ...said, term: 'sets' });
    const round = this.round(said, ({ count, seconds }) => !(count ?? seconds));
    if (said.term === 'time') round.seconds = checked(this.sheet, said, 'seconds');
    else round.count = checked(this.sheet, said, 'repetitions');
  }

  private round(said: Said, isOpen: (round: Drafted) => boolean): Drafted {
    const last = this.rounds.at(-1);
    if (last && !this.fresh && isOpen(last)) return last;
    this.fresh = false;
    if (this.rounds.push({}) > EXERCISE_LIMITS.rounds)
      this.sheet.refuse(
        said,
        msg('{word} takes the exercise past its limit of {most} rounds.', { most: EXERCISE_LIMITS.rounds }),
      );
    return this.rounds.at(-1) as Drafted;
  }
}

/** Where a count speaks of branches. For two who work as a pair, a bare "each" may speak of the fencers. */
export const orderIn = (sheet: Sheet, runs: readonly Run[], paired: boolean): Run | undefined =>
  runs
    .flatMap((run) => termsOf(sheet, run) ?? [])
    .find((said) => said.term === 'random' || (said.term === 'each' && !(paired && isBare(sheet, said))));

interface Setting {
  /** A count that every branch has on its own line. */
  each?: Run;
  /** Neither fencer is a coach. */
  paired: boolean;
  branched: boolean;
}

export function scheduleOf(sheet: Sheet, runs: readonly Run[], { each, paired, branched }: Setting): Schedule {
  const tally = new Tally(sheet);
  if (each)
    for (const said of [...(termsOf(sheet, each) ?? []), { ...each, term: 'each', amount: 0 } as const])
      tally.add(said);
  for (const said of runs.flatMap((run) => termsOf(sheet, run) ?? [])) {
    // A pair who do "2 min each" take turns, and so do those with "10 each" and only one thing to do.
    const turns = paired && isBare(sheet, said) && (!branched || tally.rounds.at(-1)?.seconds !== undefined);
    tally.add(turns ? { ...said, term: 'swap' } : said);
  }
  const rounds = tally.rounds.map(({ order = 'random', count = USUAL[order], seconds }): Round =>
    seconds ? { order, seconds } : { order, count },
  );
  return { sets: 1, rest: 0, swap: false, ...tally.once, rounds };
}
