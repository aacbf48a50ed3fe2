// What an opponent has learnt from the phrases so far: the other's habits, and how their own cards have fared.
import { moveOf } from '../moves/index.ts';
import { resolve } from '../step/resolve.ts';
import { otherSide, type Side } from '../phrase/terms.ts';
import { isAttack, roleOf, ROLES, type Role, type Situation } from './cards.ts';
import type { Command, Fenced } from './exchange.ts';
import type { Level } from './levels.ts';
import { STEPS } from './repertoire.ts';

/** What a touch does to the credit of the cards that were played. Being hit teaches more than scoring. */
const CREDIT = { scored: 0.6, touched: -1.5 } as const;

const situated = (situation: Situation): Situation => (situation === 'far' ? 'measure' : situation);
const idOf = ({ action }: Command): string => action.moves.at(-1)?.id ?? '';
const marches = ({ action }: Command): boolean => action.moves[0]?.id === STEPS.march;

/** Steps that only keep the distance are no choice. */
function isChoice(command: Command, { choices }: Fenced): boolean {
  const steps = ['step', 'give-ground'].includes(roleOf(idOf(command))) && !resolve(command.action).feet?.answers;
  return !steps || (command.situation !== 'far' && choices.length > 0);
}

export class Experience {
  /** The other's last point in line came with a dérobement. */
  derobes = false;
  /** How many of the other's attacks running have been marches. */
  marches = 0;
  /** The other's latest choices, by the situation that the other was in, oldest first. */
  private seen = new Map<Situation, string[]>();
  /** What has lately scored or been hit: above or below 0, by situation and technique. */
  private credit = new Map<string, number>();

  constructor(private readonly level: Level) {}

  takeOver({ derobes, marches, seen, credit }: Experience): void {
    [this.derobes, this.marches] = [derobes, marches];
    [this.seen, this.credit] = [new Map(seen), new Map(credit)];
  }

  /** What the other most often does when in this situation; the latest wins a tie. */
  usual(situation: Situation, roles: readonly Role[] = ROLES): string | undefined {
    const seen = (this.seen.get(situation) ?? []).filter((id) => roles.includes(roleOf(id)));
    const times = (id: string): number => seen.filter((other) => other === id).length;
    return seen.reduce<string | undefined>((best, id) => (best && times(best) > times(id) ? best : id), undefined);
  }

  /** What the other has done there twice running. */
  repeated(situation: Situation): string | undefined {
    const [before, last] = (this.seen.get(situation) ?? []).slice(-2);
    return before === last ? last : undefined;
  }

  /** What to multiply the weight of a technique by, for how it has lately fared. */
  worth(situation: Situation, id: string): number {
    const credit = this.credit.get(`${situated(situation)} ${id}`) ?? 0;
    const change = 1 + (this.level.learns - 1) * credit * credit;
    return credit < 0 ? 1 / change : change;
  }

  review(fenced: Fenced, side: Side): void {
    const chosen = fenced.commands.filter((command) => isChoice(command, fenced));
    const { touch } = fenced.call;
    if (this.level.remembers) this.observe(chosen.filter((command) => command.side !== side));
    this.reckon(
      chosen.filter((command) => command.side === side),
      touch === side ? CREDIT.scored : touch === otherSide(side) ? CREDIT.touched : 0,
    );
  }

  private observe(theirs: readonly Command[]): void {
    const { seen, level } = this;
    const lines = theirs.map(idOf).filter((id) => roleOf(id) === 'line');
    if (lines.length) this.derobes = lines.some((id) => moveOf(id).cue === 'search');
    const attack = theirs.find((command) => isAttack(idOf(command)));
    if (attack) this.marches = marches(attack) ? this.marches + 1 : 0;
    // An answer to a march says nothing of what the other does in measure.
    for (const command of theirs.filter((command) => command.situation !== 'far' || isAttack(idOf(command)))) {
      const situation = situated(command.situation);
      seen.set(situation, [...(seen.get(situation) ?? []), idOf(command)].slice(-level.remembers));
    }
  }

  /** This fencer's last card in each situation takes the credit or the blame, and so does marching. */
  private reckon(mine: readonly Command[], change: number): void {
    const { credit, level } = this;
    for (const [key, value] of credit) credit.set(key, value * level.retains);
    const last = new Map(mine.map((command) => [situated(command.situation), idOf(command)]));
    const keys = new Set([...last].map((entry) => entry.join(' ')));
    if (mine.some(marches)) keys.add(`measure ${STEPS.march}`);
    for (const key of keys) credit.set(key, (credit.get(key) ?? 0) + change);
  }
}
