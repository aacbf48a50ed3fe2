// Animation truth: what the box registers is what the drawn blade does.
import { expect, test } from 'vitest';
import { simulate, TECHNIQUE_MOVES, type Hit, type Move, type Region } from '../../core/index.ts';
import { distance } from '../../core/math/vector.ts';
import { faultsOf } from '../core/faults.ts';

const MOST_METRES_OFF = 0.02;
const MOST_DEGREES = 60;

const thrustOf = ({ blade }: Move) => blade?.find((work) => work.kind === 'thrust');

/** A feint, a false attack and a line are not meant to land, and a composite's thrust is tested as its part. */
const HITTING = TECHNIQUE_MOVES.filter((move) => move.thrusts && !move.parts && !thrustOf(move)?.ends);

function regionsOf(move: Move): Region[] {
  const { target, delivery, movements } = thrustOf(move) ?? {};
  if (delivery === 'flick') return ['shoulder', 'back'];
  if (target === 'low' || movements?.some(({ by }) => by === 'drop')) return ['flank', 'belly'];
  return delivery ? ['chest', 'flank', 'belly'] : ['chest'];
}

function expectHit(action: string, regions: readonly Region[]): void {
  // The time stands in for the cue, which a passive partner never gives.
  const result = simulate(`left: ${action} at 0.3 s`);
  const hit = result.events.find((event): event is Hit => event.type === 'hit');
  expect(result.call.lamps).toEqual({ left: 'valid', right: null });
  expect(hit?.region).toBeOneOf([...regions]);
  expect(hit?.angle).toBeLessThanOrEqual(MOST_DEGREES);
  const tip = hit && result.frame(hit.tick).left.blade.at(-1);
  expect(tip && hit.point && distance(tip, hit.point)).toBeLessThanOrEqual(MOST_METRES_OFF);
  expect(faultsOf(result)).toEqual([]);
}

test.each(HITTING)('$id $names.en lands point first on a passive partner', (move) => {
  expectHit(move.id, regionsOf(move));
});

test.each<[string, Region]>([
  ['straight thrust', 'chest'],
  ['low-line attack', 'flank'],
  ['low-line attack', 'belly'],
  ['flick', 'shoulder'],
  ['flick', 'back'],
])('a %s sent to the %s lands there', (move, region) => {
  expectHit(`${move} to ${region}`, [region]);
});

test('a flat flick lights no lamp', () => {
  expect(simulate('left: flick with flat point').call.lamps.left).toBeNull();
});
