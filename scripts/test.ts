// `npm test`. The elements' tests have one page, and mostly wait for its frames, so the rest run beside them.
import { concurrently } from 'concurrently';
import { findBrowser } from './browser.ts';

// Both would otherwise install a browser at once.
findBrowser();

const commands = ['npm run test:core && vitest run --config vitest.built.config.ts', 'web-test-runner'];
await concurrently(commands, { group: true, prefix: 'none' }).result.catch(() => (process.exitCode = 1));
