// Finds the compound attack that a feint and its finish make, with or without a parry told between them.
import type { Target } from '../../phrase/terms.ts';
import { isCircular } from '../deeds/acts.ts';
import { isOffensive, type Deed } from '../deeds/deed.ts';
import { MOVE } from '../deeds/ids.ts';
import { united } from '../deeds/traits.ts';

/** A one-two finishes on the other side from its feint. */
const ACROSS: Partial<Record<string, Target>> = {
  quarte: 'outside',
  inside: 'outside',
  sixte: 'inside',
  outside: 'inside',
};

const isLow = ({ target }: Deed): boolean => /low|belly|flank/.test(target ?? '');
const isFeint = ({ kind }: Deed): boolean => kind === 'feint' || kind === 'extension';
const changesLine = ({ kind, blade, path }: Deed): boolean =>
  kind === 'deceive' || blade === MOVE.disengage || path === 'indirect';

/** The catalogue's name for it, where there is one. */
function compoundOf(feint: Deed, final: Deed, parries: readonly Deed[]): string | undefined {
  if (isLow(feint)) return undefined;
  if (final.blade === MOVE.flick) return MOVE.feintFlick;
  if (isLow(final) && (!final.blade || changesLine(final))) return MOVE.highLow;
  if (feint.blade === MOVE.cutOver) return changesLine(final) ? MOVE.coupeDegage : undefined;
  const feints = Math.max(feint.count ?? 1, parries.length + (feint.rounds ?? 0));
  // "Feint attack" is one, and so is any finish after a parry, but "feint, lunge" may go straight.
  const unsaid =
    !final.blade && final.path !== 'direct' && (parries.length > 0 || feints > 1 || (final.joined && !final.feet));
  if (!changesLine(final) && !unsaid) return undefined;
  return parries.some(isCircular) ? MOVE.double : feints > 1 ? MOVE.oneTwoThree : MOVE.oneTwo;
}

function asOne(feint: Deed, final: Deed, blade: string): Deed {
  const kind = isFeint(feint) ? (isOffensive(final) ? final.kind : 'attack') : feint.kind;
  const stepped = feint.feet === MOVE.advance && (final.feet ?? MOVE.lunge) === MOVE.lunge;
  const feet = stepped ? MOVE.advanceLunge : (final.feet ?? (feint.feet === MOVE.shortLunge ? MOVE.lunge : feint.feet));
  const opening = { ...feint, target: undefined, position: undefined };
  const aimed = final.target ?? final.position ?? (blade === MOVE.oneTwo ? undefined : blade);
  return {
    ...united(opening, final),
    ...(!aimed && { target: ACROSS[feint.position ?? feint.target ?? ''] }),
    kind,
    blade,
    feet,
    count: undefined,
    path: undefined,
    unnamed: false,
  };
}

export function compounded(feint: Deed, final: Deed): Deed | undefined {
  const blade = compoundOf(feint, final, []);
  return blade ? asOne(feint, final, blade) : undefined;
}

function goesRound(opening: Deed | undefined, deed: Deed): boolean {
  if (deed.denied || deed.again || opening?.outcome) return false;
  if (opening && isFeint(opening)) return deed.kind === 'deceive' || deed.kind === 'attack' || deed.kind === 'finish';
  return deed.kind === 'deceive' || (deed.kind === 'attack' && changesLine(deed));
}

/** "Left feints, right parries, left disengages" is one compound attack, and a parry that it deceived. */
export function joinDeceptions(told: readonly Deed[]): Deed[] {
  const deeds: Deed[] = [];
  for (const deed of told) {
    const at = deeds.findLastIndex(({ side }) => side === deed.side);
    const [opening, parries] = [deeds[at], deeds.slice(at + 1)];
    const fresh = parries.filter(({ outcome }) => outcome !== 'unfound' || !opening?.rounds);
    const drawn =
      fresh.length > 0 &&
      parries.every(({ kind, outcome, denied }) => kind === 'parry' && outcome !== 'found' && !denied);
    if (!drawn || !goesRound(opening, deed)) {
      deeds.push(deed);
      continue;
    }
    const deceived = parries.map((parry): Deed => ({ ...parry, outcome: 'unfound', tried: undefined }));
    const final: Deed =
      deed.kind === 'deceive' ? { ...deed, kind: 'attack', blade: deed.blade ?? MOVE.disengage } : deed;
    if (!opening || !(isFeint(opening) || isOffensive(opening))) {
      // With no feint before it, the disengage is the attack that the parry was meant for.
      deeds.splice(
        at + 1,
        Infinity,
        { ...final, path: final.blade === MOVE.disengage ? undefined : final.path },
        ...deceived,
      );
      continue;
    }
    const simple = !opening.blade || opening.blade === MOVE.disengage || opening.blade === MOVE.cutOver;
    const blade = isFeint(opening) || simple || opening.rounds ? compoundOf(opening, deed, fresh) : opening.blade;
    if (blade) deeds.splice(at, Infinity, { ...asOne(opening, deed, blade), rounds: parries.length }, ...deceived);
    else deeds.splice(at + 1, Infinity, ...deceived, final);
  }
  return deeds;
}
