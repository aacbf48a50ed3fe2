import { msg } from '../../core/index.ts';
import type { Route } from '../parts/router.ts';

/** One line adds a page: it is loaded when first visited. The header's groups are in site/parts/groups.ts. */
export const ROUTES: readonly Route[] = [
  { path: '/', title: msg('Foil fencing trainer'), load: () => import('../home/page.ts') },
  { path: '/learn', title: msg('Techniques|a page'), load: () => import('../learn/page.ts') },
  { path: '/learn/:id', title: msg('Techniques|a page'), load: () => import('../technique/page.ts') },
  { path: '/counters', title: msg('Counters|a page'), load: () => import('../counters/page.ts') },
  { path: '/counters/:id', title: msg('Counters|a page'), load: () => import('../explorer/page.ts') },
  { path: '/counters/:id/:counter', title: msg('Counters|a page'), load: () => import('../explorer/page.ts') },
  { path: '/fence', title: msg('Fence|a page'), load: () => import('../fence/page.ts') },
  { path: '/drills', title: msg('Drills|a page'), load: () => import('../drills/page.ts') },
  { path: '/phrase', title: msg('Phrase|a page'), load: () => import('../phrase/page.ts') },
  { path: '/library', title: msg('Library|a page'), load: () => import('../library/page.ts') },
  { path: '/lessons', title: msg('Lessons|a page'), load: () => import('../lessons/page.ts') },
  { path: '/lessons/:lesson', title: msg('Lesson|a page'), load: () => import('../lessons/page.ts') },
  { path: '/lessons/:lesson/edit', title: msg('Lesson|a page'), load: () => import('../lessons/copy-page.ts') },
  { path: '/class', title: msg('Class|a page'), load: () => import('../class/page.ts') },
  { path: '/review', title: msg('Review|a page'), load: () => import('../review/page.ts') },
  { path: '/embed', title: msg('Embed|a page'), bare: true, load: () => import('../embed/page.ts') },
  { path: '/settings', title: msg('Settings|a page'), link: 'header', load: () => import('../settings/page.ts') },
  { path: '/exercises', title: msg('Exercises|a page'), load: () => import('../exercises/list.ts') },
  { path: '/exercises/:exercise', title: msg('Exercise|a page'), load: () => import('../exercises/page.ts') },
  { path: '/notation', title: msg('Words and notation'), link: 'footer', load: () => import('../notation/page.ts') },
  { path: '/glossary', title: msg('Glossary|a page'), load: () => import('../glossary/page.ts') },
  { path: '/lab', title: msg('Motion lab'), link: 'footer', load: () => import('../lab/page.ts') },
  { path: '/bench', title: msg('Benchmark|a page'), link: 'footer', load: () => import('../bench/page.ts') },
];
