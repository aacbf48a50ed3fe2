// What some words mean in a lesson, where an account passes over them or takes them otherwise.
import { isHalfLunge, isTactic } from '../../account/deeds/acts.ts';
import { hasMissed, isOffensive, threatens, type Deed } from '../../account/deeds/deed.ts';
import { MOVE } from '../../account/deeds/ids.ts';
import type { Place, Refuse } from '../../account/reading/word.ts';
import { msg } from '../../words/message.ts';

/** Each is tried on keys that are run together. */
const THRUSTS = /hit|touch|land|scor|strik|miss|short|court|rate|manqu|arriv|start|part|again/;
const ANSWERS = /^(answer|respon|repl)/;
const FALLS = /^(fall|tomb)/;
const DRAWS = /(draw|drawing|provoke|provoking|provoquer)(the|a|le|la|l|un|une)?$/;

const MANNERS: readonly (readonly [RegExp, string])[] = [
  [/^(slow|slowly|lente?s?|lentement)$/, 'slow feet'],
  [/^(small|short|little|petite?s?|courte?s?)$/, 'small step'],
  [/^(long|big|deep|longue?s?|grande?s?)$/, 'long step'],
];

/** `words` are those of its clause. In a short lunge, "falls short" and "bras court", the word sizes no step. */
function mannered(deed: Deed, words: readonly string[]): Deed {
  const { kind, feet, outcome, march, arm, denied, variants = [] } = deed;
  const footed = feet !== undefined || kind === 'advance' || kind === 'retreat';
  const sized =
    feet !== MOVE.shortLunge && outcome !== 'short' && !march && !arm && !words.some((word) => FALLS.test(word));
  const said = MANNERS.filter(([pattern]) => words.some((word) => pattern.test(word)))
    .map(([, key]) => key)
    .filter((key) => sized || key === 'slow feet');
  return footed && said.length && !denied ? { ...deed, variants: [...variants, ...said] } : deed;
}

/** "On guard" after a thrust is its recovery. The catalogue's invitation is a wide sixte, and any other is that guard. */
function onGuard(deed: Deed, own: Deed | undefined): Deed {
  const { blade, position, variants } = deed;
  if (isOffensive(own) && !(blade ?? position ?? variants)) return { ...deed, kind: 'recover' };
  if (blade !== MOVE.invitation || !position) return deed;
  return position === 'sixte' ? { ...deed, position: undefined } : { ...deed, blade: undefined, joined: false };
}

/** `own` is the same fencer's deed before it, and `next` the one after it. */
function meant(deed: Deed, own: Deed | undefined, next: Deed | undefined): Deed[] {
  const { kind, held } = deed;
  // A lunge is held until the next action, and has no move for that.
  if (kind === 'pause' && isOffensive(own) && (held ?? next?.kind === 'recover')) return [];
  // With no line to keep, a dérobement is the disengage of the attack that follows it.
  if (kind === 'derobe' && !threatens(own) && next?.kind === 'attack' && !next.unnamed)
    return [{ ...deed, kind: 'attack', blade: MOVE.disengage }];
  // A half lunge that is then finished was the feint of that attack.
  if (isHalfLunge(deed) && own?.kind !== 'feint' && next?.kind === 'finish') return [{ ...deed, kind: 'feint' }];
  return [kind === 'opening' ? onGuard(deed, own) : deed];
}

interface Wording {
  /** The exercise is for one fencer. */
  alone: boolean;
  /** The keys of a deed's own words, run together, and those of its whole clause. */
  spelt(place: Place): string;
  wordsOf(place: Place): string[];
  refuse: Refuse;
}

/** A referee's "stop" is a stop hit, but a coach's is a halt. So is "arrêt", where there is nobody to hit. */
function named(deed: Deed, before: readonly Deed[], { alone, spelt }: Wording): Deed {
  const word = spelt(deed);
  if (word === 'stop' || (alone && word === 'arret')) return { ...deed, kind: 'pause', blade: undefined };
  // Against a thrust, one who "goes to quarte" parries.
  const threat = threatens(before.findLast(({ side }) => side !== deed.side));
  if (threat && deed.position && /^(go|goes|quarte|sixte|septime|octave|\d)$/.test(word))
    return { ...deed, kind: 'parry' };
  const low = deed.kind === 'parry' && deed.target === 'low' && !(deed.position ?? deed.blade);
  return low ? { ...deed, position: 'octave' } : deed;
}

/** In a list, "sweeps 4 then 8" is two sweeps, and "lunge retreat" is no lunge that is made with a retreat. */
function listed(deed: Deed, last: Deed | undefined, { spelt }: Wording): Deed {
  if (deed.kind === 'parry' && last?.kind === 'search' && /^\d$/.test(spelt(deed)) && last.side === deed.side)
    return { ...deed, kind: 'search' };
  const follows = deed.kind === 'retreat' && last?.kind === 'attack' && last.feet && last.to === deed.from;
  return follows ? { ...deed, joined: false } : deed;
}

/** An account makes a thrust of anything that ends like one, as "is too far" and "good" do. An exercise must name it. */
const isSupposed = (deed: Deed, next: Deed | undefined, { spelt }: Wording): boolean =>
  Boolean(deed.unnamed ?? deed.begun) && !THRUSTS.test(spelt(deed)) && !(deed.begun && isOffensive(next));

/** "Answers with a parry" is only the parry, and "to draw the parry" is an aim, which what follows may or may not meet. */
function isPreamble(deed: Deed, next: Deed | undefined, { spelt }: Wording): boolean {
  const before = spelt({ from: Math.max(0, deed.from - 2), to: deed.from });
  return deed.unnamed ? Boolean(next?.joined) && ANSWERS.test(spelt(deed)) : next !== undefined && DRAWS.test(before);
}

/** What words that name an action only add to one that has been told, and which that is. */
function gloss(deed: Deed, before: readonly Deed[], { spelt }: Wording): [Deed, Partial<Deed>] | undefined {
  const last = before.at(-1);
  if (last?.side !== deed.side) return undefined;
  // "Counterattacks and closes the line" is one thrust, and "takes quarte in counter-time" one parry.
  if (last.kind === 'counter' && deed.kind === 'parry' && /^(clos|ferm)/.test(spelt(deed)))
    return [last, { path: 'opposition' }];
  if (last.kind === 'parry' && deed.joined && isTactic(deed)) return [last, {}];
  // "Retreats so the attack falls short" tells of the other's attack.
  const theirs = before.findLast((each) => each.side !== deed.side && isOffensive(each));
  const fled = last.kind === 'retreat' && deed.definite && hasMissed(deed);
  return fled && theirs ? [theirs, { outcome: deed.outcome }] : undefined;
}

export function asInLesson(told: readonly Deed[], wording: Wording): Deed[] {
  const deeds: Deed[] = [];
  for (const [n, said] of told.entries()) {
    const own = deeds.findLast(({ side, denied }) => side === said.side && !denied);
    const next = told.slice(n + 1).find(({ side }) => side === said.side);
    if (isPreamble(said, next, wording)) continue;
    const [glossed, more] = gloss(said, deeds, wording) ?? [];
    if (glossed) {
      deeds[deeds.indexOf(glossed)] = { ...glossed, ...more };
      continue;
    }
    if (isSupposed(said, next, wording)) wording.refuse(said, msg('{word} tells of no action.'));
    const deed = listed(named(said, deeds, wording), deeds.at(-1), wording);
    deeds.push(...meant(mannered(deed, wording.wordsOf(said)), own, next));
  }
  return deeds;
}
