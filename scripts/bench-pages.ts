// Times the first 3D picture and the frames of dist/piste.js, beside those of a bare three.js page.
import { setTimeout as wait } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import type { Page } from 'playwright-core';
import { build, type Rolldown } from 'vite';
import type { BareScene } from './bench-bare-page.ts';
import { holds, median, SCRIPT, tableOf, withPage, withRig, type Report } from './bench-rig.ts';

const MOST_RATIO = 1.5;
const ROUNDS = 15;
/** At 60 frames a second, these fit in the phrase. */
const FRAMES = { warm: 10, timed: 30 };
/** An element in a blog's column, whole on the screen. */
const VIEWPORT = { width: 720, height: 900 };
/** A capsule's triangles come in whole rings, so the two scenes' counts may differ by this share. */
const ALIKE = 0.01;
/** A new browser is left until it uses less than this share of a core. */
const CALM = { share: 0.1, ms: 200 };

const ELEMENTS = {
  'piste-phrase': '<piste-phrase>left: one-two; right: counter-sixte, riposte</piste-phrase>',
  'piste-technique': '<piste-technique technique="one-two"></piste-technique>',
};

const MEASURES = {
  pictureMs: 'First picture',
  pictureCpuMs: 'First picture, processor time',
  fullMs: 'First full picture',
  frameMs: 'Frame',
  frameCpuMs: 'Frame, processor time',
  frameThreadMs: "Frame, main thread's share",
};
/** These are given with no budget. */
const NOTED: readonly string[] = ['fullMs', 'frameThreadMs'];
/** An element's first picture has no shadows, so for these the bare page has none. */
const SHADOWLESS: readonly string[] = ['pictureMs', 'pictureCpuMs'];
type Run = Record<keyof typeof MEASURES, number> & { scene: BareScene };

interface Watch {
  /** When the first frame with a 3D picture reached the screen, and the first at full quality. */
  pictured: Promise<number[]>;
  /** Waits for so many more pictures. The scene is their mean. */
  pictures(count: number): Promise<BareScene & { ms: number }>;
}
declare const window: { watch: Watch; play?: () => void };

/** Runs in both kinds of page, before their scripts. */
function watchDrawing(shadowed: boolean): void {
  // A canvas reports no paint, so a dot appears in the same frame, and that does.
  const dots = [0, 1].map((at) => {
    const dot = new Image();
    dot.src = 'data:image/gif;base64,R0lGODlhAQABAIAAAAAAAP///ywAAAAAAQABAAACAUwAOw==';
    dot.setAttribute('elementtiming', `${at}`);
    dot.style.cssText = `position: fixed; top: 0; left: ${at}px`;
    return dot;
  });

  const drawn = { width: 0, height: 0, triangles: 0, shadowTriangles: 0 };
  let onScreen = true;
  const gl = WebGL2RenderingContext.prototype;
  const before = (name: keyof typeof gl, note: (...values: number[]) => unknown): void => {
    const apply = (call: () => void, context: unknown, values: number[]) => (
      note(...values),
      Reflect.apply(call, context, values)
    );
    Reflect.set(gl, name, new Proxy(gl[name] as () => void, { apply }));
  };
  const count = (corners: number): void => {
    drawn[onScreen ? 'triangles' : 'shadowTriangles'] += corners / 3;
    // A draw of one pixel only readies a shader.
    if (!onScreen || drawn.width <= 1) return;
    if (!dots[0]!.isConnected) {
      document.body.append(dots[0]!);
      nextFrame(() => setTimeout(() => console.debug('pictured')));
    }
    if ((drawn.shadowTriangles || !shadowed) && !dots[1]!.isConnected) document.body.append(dots[1]!);
  };
  before('drawArrays', (_mode, _first, corners) => count(corners));
  before('drawElements', (_mode, corners) => count(corners));
  before('bindFramebuffer', (_target, buffer) => (onScreen = !buffer));
  before('viewport', (_x, _y, width, height) => Object.assign(drawn, { width, height }));

  // The page is told that every frame took a sixtieth of a second, so that the stage never lowers its quality.
  const nextFrame = requestAnimationFrame.bind(globalThis);
  const clock = { real: 0, told: 0 };
  globalThis.requestAnimationFrame = (callback) =>
    nextFrame((real) => {
      if (real !== clock.real) Object.assign(clock, { real, told: clock.told + 1000 / 60 });
      callback(clock.told);
    });

  window.watch = {
    pictured: new Promise((resolve) => {
      const times: number[] = [];
      new PerformanceObserver((list) => {
        if (times.push(...list.getEntries().map(({ startTime }) => startTime)) === dots.length) resolve(times);
      }).observe({ type: 'element' });
    }),
    async pictures(wanted) {
      await new Promise(nextFrame);
      const start = { ms: performance.now(), ...drawn };
      for (let seen = 0, last = drawn.triangles; seen < wanted; last = drawn.triangles) {
        await new Promise(nextFrame);
        if (drawn.triangles > last) seen++;
        else if (seen) throw new Error('The picture stopped moving.');
      }
      const mean = (count: keyof BareScene): number => Math.round((drawn[count] - start[count]) / wanted);
      return {
        ...drawn,
        triangles: mean('triangles'),
        shadowTriangles: mean('shadowTriangles'),
        ms: (performance.now() - start.ms) / wanted,
      };
    },
  };
}

/** Clocks of processor time in milliseconds: of all the browser's processes, and of the page's main thread. */
async function clocksOf(page: Page): Promise<Record<'browser' | 'thread', () => Promise<number>>> {
  const browser = await page.context().browser()!.newBrowserCDPSession();
  const tab = await page.context().newCDPSession(page);
  await tab.send('Performance.enable', { timeDomain: 'threadTicks' });
  return {
    browser: async () =>
      (await browser.send('SystemInfo.getProcessInfo')).processInfo.reduce((ms, one) => ms + 1000 * one.cpuTime, 0),
    thread: async () =>
      1000 * (await tab.send('Performance.getMetrics')).metrics.find(({ name }) => name === 'TaskDuration')!.value,
  };
}

/** A first visit, from another page of the same host. */
function visit(from: string, address: string, shadowed = true): Promise<Run> {
  return withPage({ viewport: VIEWPORT }, async (page) => {
    await page.goto(from);
    await page.addInitScript(watchDrawing, shadowed);
    const clocks = await clocksOf(page);
    let start = await clocks.browser();
    for (let last = -Infinity; start - last > CALM.share * CALM.ms; start = await clocks.browser()) {
      last = start;
      await wait(CALM.ms);
    }

    // The page may be too busy to answer a question, so it says when its first picture has been painted.
    const painted = page.waitForEvent('console', (message) => message.text() === 'pictured');
    await page.goto(address, { waitUntil: 'commit' });
    const pictureCpuMs = (await painted.then(clocks.browser)) - start;
    const [pictureMs, fullMs] = (await page.evaluate(() => window.watch.pictured)) as [number, number];

    await page.evaluate(async (count) => {
      if (window.play) window.play();
      else await (document.body.firstElementChild as HTMLVideoElement).play();
      await window.watch.pictures(count);
    }, FRAMES.warm);
    const read = () => Promise.all([clocks.browser(), clocks.thread()]);
    const first = await read();
    const { ms: frameMs, ...scene } = await page.evaluate((count) => window.watch.pictures(count), FRAMES.timed);
    const last = await read();
    const [frameCpuMs, frameThreadMs] = last.map((ms, i) => (ms - first[i]!) / FRAMES.timed) as [number, number];
    return { pictureMs, pictureCpuMs, fullMs, frameMs, frameCpuMs, frameThreadMs, scene };
  });
}

const isAlike = (one: BareScene, other: BareScene): boolean =>
  (Object.keys(one) as (keyof BareScene)[]).every(
    (count) => Math.abs(one[count] - other[count]) <= ALIKE * other[count],
  );

async function bundleBarePage(): Promise<string> {
  const entry = fileURLToPath(new URL('bench-bare-page.ts', import.meta.url));
  const [built] = (await build({
    configFile: false,
    logLevel: 'error',
    build: { write: false, target: 'es2022', lib: { entry, formats: ['iife'], name: 'Bare' } },
  })) as Rolldown.RolldownOutput[];
  return built!.output[0].code;
}

export function benchPages(rounds = ROUNDS): Promise<Report> {
  return withRig(async ({ post, write }) => {
    const blank = post('blank', '');
    const elements = Object.entries(ELEMENTS).map(([name, markup]) => ({ name, address: post(name, markup + SCRIPT) }));
    const { scene } = await visit(blank, elements[0]!.address);
    const script = write('bare.js', await bundleBarePage());
    const bare = (name: string, scene: BareScene) => ({
      name,
      scene,
      address: post(
        name,
        `<script src="${script}"></script><script>play = Bare.show(${JSON.stringify(scene)})</script>`,
      ),
    });
    const pages = [
      bare('shadowless', { ...scene, shadowTriangles: 0 }),
      bare('shadowed', scene),
      ...elements.map((element) => ({ ...element, scene })),
    ];

    const runs = pages.map((): Run[] => []);
    for (let turn = 0; turn < rounds * pages.length; turn++) {
      const { name, address, scene } = pages[turn % pages.length]!;
      const run = await visit(blank, address, scene.shadowTriangles > 0);
      if (!isAlike(run.scene, scene))
        throw new Error(`${name} drew ${JSON.stringify(run.scene)}, which is not ${JSON.stringify(scene)}.`);
      runs[turn % pages.length]!.push(run);
    }

    let passed = true;
    const rows = (Object.keys(MEASURES) as (keyof typeof MEASURES)[]).map((measure) => {
      const medians = runs.map((some) => median(some.map((run) => run[measure])));
      const [yardstick, ours] = [medians[SHADOWLESS.includes(measure) ? 0 : 1]!, medians.slice(2)];
      const ms = (value: number): string => `${value.toFixed(value < 100 ? 1 : 0)} ms`;
      const cells = [
        MEASURES[measure],
        ms(yardstick),
        ...ours.map((one) => `${ms(one)}, ${(one / yardstick).toFixed(2)}×`),
      ];
      if (NOTED.includes(measure)) return [...cells, '', ''];
      const within = Math.max(...ours) <= MOST_RATIO * yardstick;
      passed &&= within;
      return [...cells, `${MOST_RATIO}×`, holds(within)];
    });
    const caption = `${scene.width} × ${scene.height} pixels, ${scene.triangles} triangles and ${scene.shadowTriangles} for shadows; medians of ${rounds} visits.`;
    return {
      table: `${caption}\n\n${tableOf(['', 'Bare three.js', ...Object.keys(ELEMENTS), 'Budget', 'Holds'], rows)}`,
      passed,
    };
  });
}
