import { expect, test } from 'vitest';
import { unexported } from '../../elements/storage/exports.ts';
import { reviews, saveReviews } from '../../elements/storage/reviews.ts';
import { exportText, importFile, resetStored } from '../../elements/storage/transfer.ts';
import { seasonOf } from '../content/review-fixtures.ts';

test('tagged bouts count as work, and come back whole from an export', async () => {
  saveReviews(seasonOf(1, 0));
  expect(unexported()).toEqual([]);
  saveReviews(seasonOf(3, 20));
  const [before, text] = [reviews.get(), exportText()];
  expect(unexported()).toEqual(['reviews']);
  resetStored();
  expect(reviews.get()).toEqual({});
  await expect(importFile(new Blob([text.replace('"AT10"', '"AT99"')]))).rejects.toThrow(/action.*cannot be "AT99"/);
  await importFile(new Blob([text]));
  expect(reviews.get()).toEqual(before);
});
