// Opens and searches the built site's Phrase Library, with 5,000 phrases in localStorage.
import { library } from '../elements/progress/library.ts';
import { searchLibrary } from '../site/library/search.ts';
import { BUDGET_MS, libraryOf, QUERIES } from './bench-library.ts';
import { holds, median, tableOf, withPage, withRig, type Report } from './bench-rig.ts';

const PHRASES = 5000;
/** Each query is made this many times, each in a new browser. */
const RUNS = 2;
const SETTLE_MS = 1500;

/** Each time runs until the rows have been painted. */
async function openAndSearch(query: string): Promise<{ openMs: number; searchMs: number; counts: number[] }> {
  const shelf = () => document.querySelector('piste-site')!.shadowRoot!.querySelector('piste-library-page')?.shadowRoot;
  const counts: number[] = [];
  const timed = async (act: () => unknown): Promise<number> => {
    const start = performance.now();
    act();
    do await new Promise(requestAnimationFrame);
    while (!shelf()?.querySelector('[role=status]'));
    await new Promise((resolve) => setTimeout(resolve));
    counts.push(parseInt(shelf()!.querySelector('[role=status]')!.textContent));
    return performance.now() - start;
  };
  const openMs = await timed(() => (location.hash = '/library'));
  const input = shelf()!.querySelector('input')!;
  const searchMs = await timed(() => Object.assign(input, { value: query }).dispatchEvent(new Event('input')));
  return { openMs, searchMs, counts };
}

export function benchLibraryPage(): Promise<Report> {
  const data = libraryOf(PHRASES);
  const text = JSON.stringify({ version: library.format.version, revision: 1, data });
  return withRig(async ({ site, post }) => {
    const runs = [];
    for (const query of Array.from({ length: RUNS }, () => QUERIES).flat()) {
      const run = await withPage({ viewport: { width: 720, height: 900 } }, async (page) => {
        await page.goto(post('blank', ''));
        await page.evaluate((text) => localStorage.setItem('piste:library', text), text);
        await page.goto(`${site}#/fence`);
        await page.locator('canvas[width]').waitFor();
        await page.waitForTimeout(SETTLE_MS);
        return page.evaluate(openAndSearch, query);
      });
      const wanted = [PHRASES, searchLibrary(data, query).length];
      if (`${run.counts}` !== `${wanted}`)
        throw new Error(`For "${query}" the page listed ${run.counts}, not ${wanted}.`);
      runs.push(run);
    }
    const [openMs, searchMs] = [median(runs.map((run) => run.openMs)), median(runs.map((run) => run.searchMs))];
    const passed = openMs + searchMs <= BUDGET_MS;
    const row = [PHRASES, ...[openMs, searchMs, BUDGET_MS].map((ms) => `${ms.toFixed(0)} ms`), holds(passed)];
    return { table: tableOf(['Phrases', 'Open', 'First search', 'Budget for both', 'Holds'], [row]), passed };
  });
}
