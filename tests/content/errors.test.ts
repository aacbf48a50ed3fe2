import { expect, test } from 'vitest';
import { demoOf, techniques } from '../../content/index.ts';
import { simulate, type PhraseResult } from '../../core/index.ts';
import { faultsOf } from '../core/faults.ts';
import { idsPlayed } from './purposes.ts';

/** What a phrase is worth to the demonstrator, in touches. */
const worth = ({ call }: PhraseResult): number => (call.touch === 'left' ? 1 : call.touch === 'right' ? -1 : 0);

const SHOWN = techniques.flatMap(({ id, commonErrors }) =>
  commonErrors.flatMap(({ phrase }, error) => (phrase ? [{ id, error }] : [])),
);

test.each(SHOWN)('error $error of $id ends worse than the demo', ({ id, error }) => {
  const result = simulate(demoOf(id, { error }).phrase);
  expect(idsPlayed(result, 'left')).toContain(id);
  expect(worth(result), result.call.english).toBeLessThan(worth(simulate(demoOf(id).phrase)));
  expect(faultsOf(result)).toEqual([]);
});
