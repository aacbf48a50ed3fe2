// Finds where an exercise names a fencer, and settles which of its two roles each name is.
import { vocabulary } from '../../account/vocabulary/index.ts';
import type { Who } from '../../account/vocabulary/terms.ts';
import { withSpelling } from '../../notation/error.ts';
import { BUILD_NAMES } from '../../notation/keywords.ts';
import { readQuantity } from '../../notation/numbers.ts';
import { spellingOf } from '../../notation/spelling.ts';
import type { Build } from '../../phrase/phrase.ts';
import { SIDES, type Hand, type Side } from '../../phrase/terms.ts';
import { msg } from '../../words/message.ts';
import type { Exercise, ExerciseRole } from '../types/exercise.ts';
import { indices, isMoveWord, Sheet, wordSet, type Run } from './sheet.ts';
import { SIGNALS } from './signals.ts';

/** A fencer where the text names one. The run takes in the article, and whatever describes them. */
export interface Naming extends Run {
  /** A role of the vocabulary, or a name in quotes. */
  who: Who;
  name: Run;
  part?: ExerciseRole['part'];
  build: Partial<Build>;
  /** "My" or "your". */
  possessive?: boolean;
}

const ARTICLE = /^(the|le|la) /;
const DESCRIBES = /^(is|est|are|am|fences) (an? |une? )?/;
/** The vocabulary takes these for a coach and a pupil, but they are two who work as a pair. */
const PAIRED = wordSet('leader follower meneur suiveur');
const TITLES = wordSet('fencer partner player tireur tireuse partenaire');
const PRONOUNS: readonly Who[] = ['both', 'neither', 'someone', 'it'];
/** These are a role of their own only where no other name is left for them. */
const RELATIVE: readonly Who[] = ['you', 'me', 'other'];
const SPEAKERS: Readonly<Record<string, ExerciseRole['part']>> = { me: 'coach', you: 'pupil' };
const SPELT = new Map(['coach', 'pupil', 'student', 'maitre', 'eleve', 'partner'].map((word) => [word, word]));
/** The initials of a coach and a pupil, in English and in French. */
const INITIALS = ['"c""p"', '"c""s"', '"m""e"'];

/** Beside the notation's own words for them. */
const HANDS: Readonly<Record<string, Hand>> = { lh: 'left', southpaw: 'left', rh: 'right' };

const nameOf = (key: string): Who => `"${key}"`;

/** The vocabulary has "bob", "chase" and "don", but they are no words of fencing, and with a capital may be names. */
function isEveryday(sheet: Sheet, at: number): boolean {
  const key = sheet.key(at);
  const sense = sheet.sense(at);
  const free = !sense || (sense.term.is === 'act' && sense.form === 'plain' && sense.length === 1);
  return (
    free &&
    /^\p{L}/u.test(key) &&
    !vocabulary().spelt.has(key) &&
    !isMoveWord(key) &&
    (sense !== undefined || !sheet.isAction(at))
  );
}

/** The words of a text that stand as names: before a colon or a verb, or with a capital and more than once. */
export function namesIn(sheet: Sheet, runs: readonly Run[]): Set<string> {
  const places = runs.flatMap(indices);
  const hasVerb = (at: number): boolean => sheet.sense(at + 1)?.form === 'finite' && !sheet.key(at + 1).endsWith('ing');
  const isLabel = (at: number): boolean => /^[:(]$/.test(sheet.key(at + 1)) && sheet.key(at - 1) !== ',';
  const isLetter = (at: number, letter: string): boolean => sheet.written({ from: at, to: at + 1 }) === letter;
  // French verbs have no form that shows a subject, so there it is the B that makes a name of the A.
  const paired = ['A', 'B'].every((letter) => places.some((at) => isLetter(at, letter)));
  const isInitial = (at: number): boolean =>
    isLabel(at) ||
    (paired && /^[ab]$/.test(sheet.key(at))) ||
    TITLES.has(sheet.key(at - 1)) ||
    (hasVerb(at) && !/['’]/.test(sheet.gapBefore(at)) && sheet.key(at) !== 'x');
  const isName = (at: number): boolean => {
    const key = sheet.key(at);
    const [verb, capital] = [hasVerb(at), sheet.isCapitalised(at)];
    if (SIGNALS.has(key) || key === 'i' || Object.hasOwn(HANDS, key)) return false;
    if (/^[a-z]$/.test(key)) return isInitial(at);
    const opens = runs.some(({ from }) => from === at);
    if (sheet.isKnown(at)) return capital && isEveryday(sheet, at) && (verb || (opens && isLabel(at)));
    const again = sheet.keys.indexOf(key) !== sheet.keys.lastIndexOf(key);
    return verb ? capital || again || opens : (capital && again) || (opens && isLabel(at));
  };
  return new Set(places.filter((at) => sheet.isWord(at) && isName(at)).map((at) => sheet.key(at)));
}

export class Fencers {
  constructor(
    private readonly sheet: Sheet,
    private readonly names: ReadonlySet<string>,
  ) {}

  /** The fencer who is named at the start of a run, if one is. */
  at({ from, to }: Run): Naming | undefined {
    const { sheet } = this;
    const start = sheet.after(ARTICLE, { from, to }) ?? from;
    const hand = this.handAt(start);
    const named = this.nameAt(hand?.next ?? start, to);
    // "The left-hander" is a name in itself.
    const found = named ?? (hand && { who: nameOf(`${hand.value.hand} hander`), name: { from: start, to: hand.next } });
    if (!found || (!named && sheet.key(start + 1) === 'hand')) return undefined;
    return this.described({ ...found, from, to: found.name.to, build: { ...hand?.value } }, to);
  }

  /** Each fencer who is named in a run. */
  allIn({ from, to }: Run): Naming[] {
    const found: Naming[] = [];
    for (let at = from; at < to;) {
      const naming = this.at({ from: at, to });
      if (naming) found.push(naming);
      at = naming?.to ?? at + (this.sheet.sense(at)?.length ?? 1);
    }
    return found;
  }

  private handAt(at: number): { value: Partial<Build>; next: number } | undefined {
    const found = this.traitAt(at);
    return found?.value.hand ? found : undefined;
  }

  private traitAt(at: number): { value: Partial<Build>; next: number } | undefined {
    const key = this.sheet.key(at);
    if (Object.hasOwn(HANDS, key)) return { value: { hand: HANDS[key] }, next: at + 1 };
    return BUILD_NAMES.longestAt(this.sheet.reader.tokens, at);
  }

  private isName(at: number): boolean {
    const { sheet } = this;
    const key = sheet.key(at);
    if (!this.names.has(key)) return false;
    // "A" is an article as well, and "Bob" a verb.
    const spoken = sheet.sense(at + 1)?.form === 'finite' || sheet.key(at + 1) === ':';
    return !sheet.isKnown(at) || (sheet.isCapitalised(at) && sheet.written({ from: at, to: at + 1 }) !== 'À') || spoken;
  }

  private nameAt(at: number, end: number): Pick<Naming, 'who' | 'name' | 'part' | 'possessive'> | undefined {
    const { sheet } = this;
    if (at >= end) return undefined;
    if (TITLES.has(sheet.key(at)) && this.isName(at + 1))
      return { who: nameOf(sheet.key(at + 1)), name: { from: at, to: at + 2 } };
    if (this.isName(at)) return { who: nameOf(sheet.key(at)), name: { from: at, to: at + 1 } };
    const sense = sheet.sense(at);
    if (sense?.term.is !== 'who' || sense.term.who === 'it') return undefined;
    const { who, possessive } = sense.term;
    if (possessive) return { who, possessive, name: { from: at, to: at + 1 } };
    const part =
      (who === 'coach' || who === 'pupil') && !PAIRED.has(sheet.key(at)) ? (who as ExerciseRole['part']) : undefined;
    const to = at + sense.length;
    // "Coach Maria".
    const titled =
      part &&
      !sheet.isKnown(to) &&
      sheet.isCapitalised(to) &&
      !/\p{Lu}{2}/u.test(sheet.written({ from: to, to: to + 1 }));
    return { who, part, name: { from: at, to: titled ? to + 1 : to } };
  }

  /** Takes in "is left-handed", and brackets that hold a hand, a height, a guard or a part. */
  private described(naming: Naming, end: number): Naming {
    const { sheet } = this;
    const hand = this.handAt(sheet.after(DESCRIBES, { from: naming.to, to: end }) ?? naming.to);
    if (hand) return { ...naming, to: hand.next, build: { ...naming.build, ...hand.value } };
    if (sheet.key(naming.to) !== '(') return naming;
    const { reader } = sheet;
    const whole = { ...naming, build: { ...naming.build } };
    for (reader.index = naming.to + 1; !reader.takeMark(')'); reader.takeMark(',')) {
      const trait = this.traitAt(reader.index);
      const role = trait ? undefined : this.nameAt(reader.index, end);
      if (trait) [whole.build, reader.index] = [{ ...whole.build, ...trait.value }, trait.next];
      else if (role?.part) [whole.part, reader.index] = [role.part, role.name.to];
      else if (reader.next?.kind === 'number') whole.build.height = readQuantity(reader, 'height');
      else return naming;
    }
    return { ...whole, to: reader.index };
  }
}

/** The fencers of a text that speaks of these roles. */
export const fencersOf = (sheet: Sheet, { left, right }: Exercise['roles']): Fencers =>
  new Fencers(
    sheet,
    new Set(
      [left, right].flatMap((role) => {
        const name = new Sheet(role?.name ?? '');
        return name.keys.filter((key, at) => /^[^i]$/.test(key) || !name.isKnown(at) || isEveryday(name, at));
      }),
    ),
  );

const known = new WeakMap<ExerciseRole, readonly (Who | undefined)[]>();

function answersTo(role: ExerciseRole, who: Who): boolean {
  if (!known.has(role)) {
    const sheet = new Sheet(role.name);
    const named = fencersOf(sheet, { left: role }).at({ from: 0, to: sheet.keys.length });
    known.set(role, [named?.who, ...sheet.keys.filter((key) => !TITLES.has(key)).map(nameOf)]);
  }
  return who === role.part || Boolean(known.get(role)?.includes(who));
}

/** A coach who writes "I" and "you" means the coach and the pupil. */
export function sideOf(who: Who, roles: Partial<Record<Side, ExerciseRole>>): Side | undefined {
  const find = (name: Who): Side | undefined => SIDES.find((side) => roles[side] && answersTo(roles[side], name));
  const part = SPEAKERS[who];
  return find(who) ?? (part && find(part));
}

function refuseSlip(sheet: Sheet, { name, who }: Naming): void {
  const meant =
    who.startsWith('"') &&
    !sheet.isKnown(name.from) &&
    sheet.key(name.from).length > 3 &&
    spellingOf(sheet.key(name.from), SPELT);
  if (meant) sheet.refuse(name, withSpelling(msg('{word} is not a word that Piste knows.'), meant), meant);
}

interface Cast {
  role: ExerciseRole;
  first: Naming;
}

/** The first to be named stands on the left, unless their name says where. Whoever works with a coach is a pupil. */
function placed(cast: Cast[]): Partial<Record<Side, ExerciseRole>> {
  cast.sort((a, b) => a.first.from - b.first.from);
  if (cast[0]?.first.who === 'right' || cast[1]?.first.who === 'left') cast.reverse();
  for (const [one, other] of [cast, [...cast].reverse()]) {
    if (!one || !other) continue;
    if (INITIALS.includes(one.first.who + other.first.who)) one.role.part = 'coach';
    if (one.role.part === 'coach' && other.role.part === 'fencer') other.role.part = 'pupil';
  }
  return { left: cast[0]?.role, right: cast[1]?.role };
}

export function rolesOf(sheet: Sheet, namings: readonly Naming[]): Partial<Record<Side, ExerciseRole>> {
  const named = namings.filter(({ who }) => !PRONOUNS.includes(who));
  const cast: Cast[] = [];
  const roleOf = (who: Who): ExerciseRole | undefined => {
    const roles = { left: cast[0]?.role, right: cast[1]?.role };
    const side = sideOf(who, roles);
    return side && roles[side];
  };
  const isRelative = ({ who }: Naming): boolean => RELATIVE.includes(who);
  const rank = (naming: Naming): number => Number(isRelative(naming)) + Number(naming.possessive ?? 0);
  for (const naming of named.toSorted((a, b) => rank(a) - rank(b))) {
    const { who, name, build, possessive } = naming;
    // One who writes only of "my attack" is the coach, and has no name.
    const part = possessive && !roleOf(who) ? SPEAKERS[who] : naming.part;
    refuseSlip(sheet, naming);
    let role = roleOf(who) ?? (part && roleOf(part));
    if (!role && cast.length < SIDES.length) {
      role = { name: possessive ? '' : sheet.written(name), part: 'fencer', build: {} };
      cast.push({ role, first: naming });
    }
    if (!role && who === 'other') continue;
    if (!role)
      sheet.refuse(name, msg('{word} would be a third fencer. Call each by one name, or start a remark with "note:".'));
    role.part = part ?? role.part;
    Object.assign(role.build, build);
  }
  return placed(cast);
}
