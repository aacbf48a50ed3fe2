import { findBrowser } from '../../scripts/browser.ts';

export const setup = (): void => void findBrowser();
