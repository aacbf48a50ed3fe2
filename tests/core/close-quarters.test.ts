import { expect, test } from 'vitest';
import { simulate } from '../../core/index.ts';
import { faultsOf } from './faults.ts';

test.each([
  ['a blade is caught between the other and its arm', 'left (1.83 m): lunge; right: PA13 late by 76 ms, riposte'],
  ['a point lands while the blades touch', 'left (1.84 m): FW23; right (1.79 m): PA09 late by 117 ms, riposte'],
  ['a straight arm hits at full speed', 'left (1.96 m): AT06; right (1.88 m): duck late by 115 ms'],
  ['a runner brushes a blade with an arm', 'left (1.61 m): flèche; right (1.82 m): stop hit'],
  ['a runner carries a blade round', 'left (1.82 m): flèche; right (1.70 m): CT08 early by 42 ms'],
])('nothing jumps or passes through when %s', (_, phrase) => {
  expect(faultsOf(simulate(phrase))).toEqual([]);
});

test("a runner does not turn the other's blade backward", () => {
  const result = simulate('left (1.93 m): FW23; right (1.85 m): CT08 early by 42 ms');
  for (let tick = 0; tick < result.ticks; tick++) {
    const { blade } = result.frame(tick).right;
    expect(blade.at(-1)[0], `the point is ahead of the guard at tick ${tick}`).toBeLessThan(blade[0][0]);
  }
});
