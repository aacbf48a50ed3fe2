import type { TemplateResult } from 'lit';

export interface Visit {
  /** The values of the path's `:names`. */
  params: Readonly<Record<string, string>>;
  query: URLSearchParams;
}

/** What a route's module exports. */
export interface Page {
  page(visit: Visit): TemplateResult;
}

export interface Route {
  /** Such as `/learn/:id`. */
  path: string;
  title: string;
  /** Where the shell links to it. */
  link?: 'header' | 'footer';
  load(): Promise<Page>;
}

/** One line adds a page: it is loaded when first visited, and linked from the shell. */
export const ROUTES: readonly Route[] = [
  { path: '/', title: 'Foil fencing trainer', load: () => import('./phrase/page.ts') },
  { path: '/phrase', title: 'Phrase', link: 'header', load: () => import('./phrase/page.ts') },
  { path: '/lab', title: 'Motion lab', link: 'header', load: () => import('./lab/page.ts') },
  { path: '/bench', title: 'Benchmark', link: 'footer', load: () => import('./bench/page.ts') },
];
