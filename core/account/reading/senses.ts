// Settles the small words that can mean several things, by the words beside them. None of them is left afterwards.
import { POSITIONS, type Position } from '../../phrase/terms.ts';
import { msg } from '../../words/message.ts';
import { takesBlade } from '../deeds/acts.ts';
import { isOffensive, isSeeking, type Act, type Kind, type Traits } from '../deeds/deed.ts';
import { MOVE } from '../deeds/ids.ts';
import { act, how, link, outcome, particle, who, type Term } from '../vocabulary/terms.ts';
import { ARTICLES, Context } from './context.ts';
import { actIn, is, linkIn, outcomeIn, traitsIn, whoOf, type Is, type Refuse, type Word } from './word.ts';

/** What may stand between a preposition and its noun. */
const BEFORE_A_NOUN: Is[] = [
  'filler',
  'the',
  'his',
  'traits',
  'number',
  'possessive',
  'starts',
  'ends',
  'by',
  'position',
];

const isStep = (named: Act | undefined): boolean => named?.kind === 'advance' || named?.kind === 'retreat';

/** "Attack no, riposte" is a verdict on the attack. "Parry, no riposte" denies the riposte. */
function no(context: Context): Term | null {
  const next = context.next('filler');
  const another = isOffensive(context.act) && isOffensive(actIn(next)) && !context.follows('with');
  return is(next, 'traits', 'outcome', 'award', 'point', 'position', 'act') && !another
    ? particle('not')
    : outcome('fails');
}

/** "Both on" is short for "on target". */
const isOnTarget = (context: Context): boolean =>
  context.endsClause && !context.act && context.clause.some(whoOf) && !context.follows('with');

/** One who "parries on the retreat" is going back, and one who "feints on the advance" is coming on. */
const OWN_STEPS: Partial<Record<Kind, Kind>> = { parry: 'retreat', feint: 'advance' };
const isOwnStep = (noun: Word | undefined, { act: named }: Context): boolean =>
  named !== undefined && isStep(actIn(noun)) && actIn(noun)?.kind === OWN_STEPS[named.kind];

/** "On the preparation" is an action that this one is made into. "In one-two" and "en marchant" say how it is made. */
function onOrIn(context: Context): Term | null {
  const on = is(context.word, 'on');
  const first = context.next();
  const fencer = context.next('the');
  const possessive =
    fencer?.term.is === 'who' &&
    (fencer.term.possessive || is(context.rest[context.rest.indexOf(fencer) + 1], 'possessive'));
  const noun = possessive ? context.next(...BEFORE_A_NOUN, 'who') : context.next(...BEFORE_A_NOUN);
  const lined = is(context.next(...ARTICLES), 'position', 'number') && !on;
  if (!possessive && isOwnStep(noun, context)) return particle('with');
  if (is(noun, 'act') && !lined)
    return on || possessive || is(first, 'the', 'his') ? link(on ? 'on' : 'into') : particle('with');
  return on && isOnTarget(context) ? outcome('lands') : null;
}

/** "Into the low line" joins no second action, and "into the opponent" names none. */
function linking(context: Context): Term | null {
  const { word, rest } = context;
  if (
    linkIn(word) !== 'into' ||
    rest.some((next) => is(next, 'act', 'outcome', 'takes', 'starts', 'passes', 'passing'))
  )
    return word.term;
  if (rest.some((next) => is(next, 'position', 'number'))) return context.act?.kind === 'parry' ? null : word.term;
  return rest.some((next) => traitsIn(next)?.target)
    ? null
    : rest.some((next) => is(next, 'traits'))
      ? word.term
      : how({ into: 'action' });
}

/** Whether a position names the line of the action before it: "parry quarte", "attack to 4". */
function isLineOf(named: Act, context: Context): boolean {
  if (context.hasLine || (named.kind === 'parry' && named.blade)) return false;
  const numbered = is(context.word, 'number') && named.kind !== 'advance' && named.kind !== 'retreat';
  return context.follows('in', 'to', 'on') || isSeeking(named) || named.kind === 'opening' || numbered;
}

/** "From sixte, …" and "in quarte, …" say how the blades are engaged at the start. */
const isEngagement = (context: Context): boolean =>
  context.clause.every((word) => is(word, 'by', 'who')) && context.follows('in', 'to', 'on', 'by');

/** What a position says of the action before it, or undefined where it says nothing of that. */
function lineOf(named: Act, context: Context, line: Position): Term | null | undefined {
  const to = context.follows('to');
  // "From sixte to quarte": a parry is known by where it ends, and any other move says that itself.
  if (context.hasLine && (takesBlade(named) || (to && isSeeking(named))))
    return named.kind === 'parry' ? how({ position: line }) : null;
  if (takesBlade(named) && !to) return how({ engages: line });
  // The catalogue's circular parries have names of their own, which are read before this.
  if (named.kind === 'counter' && context.follows('act'))
    context.refuse(msg('{word} has no circular parry among the techniques.'));
  return isLineOf(named, context) ? how({ position: line }) : undefined;
}

/** A position is a line when it goes with another action, a guard after "from", and otherwise the parry of that name. */
function position(context: Context, line: Position): Term | null {
  const { act: named } = context;
  const said = named && lineOf(named, context, line);
  if (said !== undefined) return said;
  const next = actIn(context.next('traits'));
  if (next && isSeeking(next) && (next.kind !== 'parry' || !next.blade)) return how({ position: line, leads: true });
  if (isEngagement(context)) return act('engage', { position: line });
  return !named && context.follows('in', 'to', 'on') ? how({ position: line }) : act('parry', { position: line });
}

/** A number that counts nothing names a line. `placed` is set when the words before it ask for one. */
function numberedLine(context: Context, value: number, placed: boolean): Term | null {
  // "5 slow" is no parry.
  if (!context.act && !placed && is(context.next(), 'filler') && context.endsClause)
    context.refuse(msg('{word} is not understood here. Say it another way.'));
  const line = POSITIONS[value - 1];
  return line ? position(context, line) : context.refuse(msg('{word} is not a line (1 to 8), and counts nothing.'));
}

function number(context: Context, value: number): Term | null {
  const next = context.next('filler', 'traits');
  const counted = actIn(next);
  const placed = context.follows('in', 'to', 'on') || (isSeeking(context.act) && !context.hasLine);
  if (is(next, 'times') || context.follows('times')) return how({ count: value });
  if (isStep(actIn(context.clause.at(-1))) && context.endsClause) return how({ count: value });
  if (counted && !placed && !(counted.kind === 'riposte' && value > 2)) return how({ count: value, leads: true });
  if (value === 1 && !placed) return next?.form === 'finite' && !context.clause.length ? who('someone') : null;
  if (value === 2 && is(next, 'outcome') && !context.act) return who('both');
  return numberedLine(context, value, placed);
}

/** An arm is a target after "hits" or "to". Otherwise it is the one that starts an action, and says nothing more. */
function arm(context: Context): Term | null {
  const theirs = context.act && context.follows('possessive');
  return context.hasHit || theirs || context.follows('to', 'on', 'in') ? how({ target: 'arm' }) : null;
}

/** "Point left" and "left's point" give the touch. In "the point misses" it is the foil's. */
function point(context: Context): Term | null {
  if (context.act || context.hasHit) return null;
  const given = context.endsClause
    ? context.follows('who', 'possessive', 'no', 'not')
    : is(context.next(...ARTICLES), 'who');
  return given ? particle('award') : null;
}

/** "Only" speaks of the lamps in "only left hits" and "hits alone", and elsewhere says nothing. */
function only(context: Context): Term | null {
  const opens =
    is(context.next(), 'who', 'the') && context.rest.some((next) => outcomeIn(next) === 'lands' || is(next, 'lamps'));
  return opens || (context.hasHit && context.endsClause) ? context.word.term : null;
}

/** Before a noun, "first" and "second" tell one action from another, and not when it came. */
function firstOrSecond(context: Context, first: boolean): Term {
  const next = context.next();
  if (!is(next, 'act') || next?.form !== 'plain' || is(context.clause.at(-1), 'who')) return context.word.term;
  return first ? particle('the') : how({ another: true, leads: true });
}

/** "Dessus" and "dedans" are lines, unless the action is one that is made into the other fencer's thrust. */
function lineOrInto({ act: named, settled, clause }: Context, target: Traits['target']): Term {
  const earlier = settled.slice(0, settled.length - clause.length).map(actIn);
  const plain = !named || named.kind === 'extension' || (named.kind === 'attack' && !named.blade);
  const into = named?.kind === 'counter' || (plain && earlier.some((each) => isOffensive(each) || each?.march));
  return how(into ? { into: 'action' } : { target });
}

function traits(context: Context): Term | null {
  const { alone, order, target, into } = traitsIn(context.word) ?? {};
  if (into && target) return lineOrInto(context, target);
  if (alone) return only(context);
  if (order === 'first' || order === 'second') return firstOrSecond(context, order === 'first');
  const aimed =
    context.follows('to', 'on', 'in', 'possessive') ||
    (context.hasHit && is(context.clause.at(-1), 'the', 'his', 'who'));
  if (target === 'back' && !aimed && context.act?.kind === 'advance' && context.follows('who'))
    return how({ march: true, drives: 'back' });
  if (target === 'back' && context.isAlone && isStep(actIn(context.settled.findLast(actIn)))) return act('retreat');
  if (target === 'back' && !aimed)
    context.refuse(msg('{word} can be read in more than one way here. Say "to the back", or "steps back".'));
  return context.word.term;
}

/** "Makes", "holds" and their like say nothing by themselves, so something in their clause must. */
function lightVerb(context: Context): null {
  const telling: Is[] = [
    'act',
    'outcome',
    'position',
    'number',
    'traits',
    'lamps',
    'too',
    'not',
    'takes',
    'award',
    'starts',
  ];
  // "The line established" needs no more, but "the riposte does" leaves out what it does.
  const compares = ['before', 'after'].includes(linkIn(context.settled.findLast(linkIn)) ?? '');
  const bare = context.endsClause && context.act && !compares && context.word.form !== 'past';
  // Nor does "do it with a step" say what is done.
  if ((bare && !context.follows('be', 'not')) || (whoOf(context.next()) === 'it' && is(context.next('who'), 'with')))
    context.refuse(msg('{word} does not say what was done.'));
  const leadsOn = linkIn(context.next('filler')) === 'into' || linkIn(context.next('filler')) === 'answered';
  return leadsOn ||
    [...context.clause.filter((word) => !is(word, 'not')), ...context.rest].some((word) => is(word, ...telling)) ||
    context.follows('not')
    ? null
    : context.refuse(msg('{word} does not say what was done.'));
}

/** "Without finding the blade" denies a prise de fer, and "a good parry" is only a parry. */
function ending(context: Context): Term | null {
  const { term } = context.word;
  if (outcomeIn(context.word) === 'found' && context.follows('without')) return act('take');
  // A march "with no blade" keeps its own away.
  if (outcomeIn(context.word) === 'unfound' && context.advance?.march && context.follows('with', 'does'))
    return how({ arm: 'absent', held: true });
  // "A short advance" is a small one, and no thrust.
  const stepped = context.act?.kind === 'advance' && !context.act.march && context.follows('act');
  if (outcomeIn(context.word) === 'short' && (stepped || isStep(actIn(context.next())))) return null;
  const praises = term.is === 'outcome' && term.use === 'good' && !context.act && isSeeking(actIn(context.next()));
  return praises ? null : term;
}

const unshown = (context: Context): never =>
  context.refuse(
    msg('{word} cannot be shown from an account, which tells of the blades and the feet, but not of halts.'),
  );

/** A pass is a halt, but one may riposte as a flèche goes by. */
function passing(context: Context): Term {
  const during = ['as', 'when', 'into'].includes(linkIn(context.settled.findLast(linkIn)) ?? '');
  const riposting = context.act ? context.act.feet !== MOVE.fleche : context.hasHit;
  return context.hasFleche && (during || riposting) ? how({ passing: true }) : unshown(context);
}

/** One who turns on a flèche does so to hit it, whether or not the words go on to say how. */
function turns(context: Context): Term | null {
  if (!context.hasFleche) return null;
  return is(context.next('to'), 'act')
    ? how({ passing: true, leads: true })
    : act('attack', { unnamed: true, passing: true });
}

/** Steps that cover the piste are a march, and one who goes back so far is being marched on. */
function covering(context: Context, drives: Traits['drives']): Term | null {
  if (context.advance) return how({ march: true, drives });
  if (context.act?.kind === 'retreat') return how({ drives });
  return drives === 'back' ? null : unshown(context);
}

/** With no accent, the doublé is also the "double" of a double beat. To "continue to retreat" finishes no attack. */
function action(context: Context): Term | null {
  const [own, next] = [actIn(context.word), actIn(context.next())];
  if (own?.blade === MOVE.double && next && !isOffensive(next) && next.kind !== 'advance')
    return how({ count: 2, leads: true });
  return own?.kind === 'finish' && isStep(actIn(context.next('to', 'filler'))) ? null : context.word.term;
}

const RULES: Partial<Record<Is, (context: Context) => Term | null>> = {
  filler: () => null,
  unshown,
  // In "remise right after the parry", right may be the fencer.
  rightAfter: (context) =>
    context.clause.some((word) => is(word, 'who') || word.form !== 'plain')
      ? link('after')
      : context.refuse(
          msg('{word} can be read in more than one way here. Put a comma after the fencer, or say "just after".'),
        ),
  // A point that passes has missed, but a fencer who passes has halted the phrase.
  passes: (context) => (isOffensive(context.act) && context.follows('act') ? outcome('wide') : passing(context)),
  passing,
  turns,
  along: (context) => covering(context, 'back'),
  toTheEnd: (context) => covering(context, 'to the end'),
  times: () => null,
  possessive: ({ word }) => word.term,
  to: (context) =>
    is(context.next(), 'act') && context.next()?.form === 'plain' && context.clause.length
      ? how({ intended: true, leads: true })
      : null,
  does: lightVerb,
  forward: (context) => (context.isAlone ? act('advance') : null),
  // "Lunge, hold" keeps what has just been done, but "right holds" does not say what.
  holds: (context) =>
    context.endsClause && context.follows('link', 'colon') ? act('pause', { held: true }) : lightVerb(context),
  act: action,
  // One who "starts in octave" is on guard there.
  starts: (context) =>
    !context.act && is(context.next(), 'in', 'by') && is(context.next('in', 'by'), 'position', 'number')
      ? act('opening')
      : context.word.term,
  ne: () => particle('not'),
  // The "pas" of "ne … pas" says nothing more.
  not: (context) => (context.clause.some((word) => is(word, 'not') && word.form === 'finite') ? null : particle('not')),
  without: () => particle('not'),
  nor: (context) => context.refuse(msg('{word} has no "neither" before it.')),
  outcome: ending,
  takes: (context) =>
    is(context.next('filler', 'traits', 'the', 'his'), 'act', 'position', 'number') ? null : act('take'),
  relative: ({ settled }) => {
    const last = settled.findLast((word) => is(word, 'who', 'act'));
    return who(whoOf(last) ?? 'it');
  },
  no,
  on: onOrIn,
  in: onOrIn,
  link: linking,
  position: (context) => (context.word.term.is === 'position' ? position(context, context.word.term.position) : null),
  number: (context) => (context.word.term.is === 'number' ? number(context, context.word.term.value) : null),
  arm,
  // "Lunges arm first" is how it is done, and "right's arm first" is who began.
  armFirst: (context) => (context.act ? null : how({ order: 'first' })),
  point,
  traits,
};

export function settleSenses(words: readonly Word[], refuse: Refuse): Word[] {
  const settled: Word[] = [];
  let clause: Word[] = [];
  for (const [at, word] of words.entries()) {
    const rule = RULES[word.term.is];
    const term = rule ? rule(new Context(words, at, settled, clause, refuse)) : word.term;
    if (!term) continue;
    settled.push({ ...word, term, ...(is(word, 'ne') && { form: 'finite' }) });
    if (term.is === 'link' || term.is === 'lamps' || term.is === 'colon') clause = [];
    else clause.push(settled.at(-1) as Word);
  }
  return settled;
}
