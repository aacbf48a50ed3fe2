// What some words mean in a lesson, where an account passes over them or takes them otherwise.
import { isHalfLunge } from '../../account/deeds/acts.ts';
import { isOffensive, threatens, type Deed } from '../../account/deeds/deed.ts';
import { MOVE } from '../../account/deeds/ids.ts';

const MANNERS: readonly (readonly [RegExp, string])[] = [
  [/^(slow|slowly|lente?s?|lentement)$/, 'slow feet'],
  [/^(small|short|little|petite?s?|courte?s?)$/, 'small step'],
  [/^(long|big|deep|longue?s?|grande?s?)$/, 'long step'],
];

/** `words` are those of its clause. In a short lunge, a "longue marche" and "bras court", the word is part of a name. */
function mannered(deed: Deed, words: readonly string[]): Deed {
  const { kind, feet, outcome, march, arm, denied, variants = [] } = deed;
  const footed = feet !== undefined || kind === 'advance' || kind === 'retreat';
  const sized = feet !== MOVE.shortLunge && outcome !== 'short' && !march && !arm;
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
  if (kind === 'pause' && held && isOffensive(own)) return [];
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
  spelt(deed: Deed): string;
  wordsOf(deed: Deed): string[];
}

/** A referee's "stop" is a stop hit, but a coach's is a halt. So is "arrêt", where there is nobody to hit. */
const halts = (deed: Deed, { alone, spelt }: Wording): boolean =>
  spelt(deed) === 'stop' || (alone && spelt(deed) === 'arret');

export function asInLesson(told: readonly Deed[], wording: Wording): Deed[] {
  const deeds: Deed[] = [];
  for (const [n, said] of told.entries()) {
    const deed: Deed = halts(said, wording) ? { ...said, kind: 'pause', blade: undefined } : said;
    const own = deeds.findLast(({ side, denied }) => side === deed.side && !denied);
    const next = wording.alone ? undefined : told.slice(n + 1).find(({ side }) => side === deed.side);
    deeds.push(...meant(mannered(deed, wording.wordsOf(deed)), own, next));
  }
  return deeds;
}
