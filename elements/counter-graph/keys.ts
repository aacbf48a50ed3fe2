import { headingOf, type Board, type Cursor } from './board.ts';
import { outlineOf } from './chain.ts';

/**
 * Where a key takes the cursor; undefined if the key is not the graph's. Drawn, the arrows go as they point. In an
 * outline, down and up go through every row.
 */
export function cursorAfter(key: string, cursor: Cursor, board: Board, drawn: boolean): Cursor | undefined {
  const { path } = cursor;
  const across = { ArrowLeft: -1, ArrowRight: 1 }[key];
  // From the root, the arrow chooses the chain.
  const chain = board.chains.find(({ direction }) =>
    path.length || !across ? direction === cursor.direction : headingOf(board, direction) === across,
  );
  if (!chain) return cursor;
  const { direction, levels } = chain;
  if (across) {
    if (across !== headingOf(board, direction)) return { direction, path: path.slice(0, -1) };
    const next = levels[path.length];
    return { direction, path: (next?.find(({ chosen }) => chosen) ?? next?.[0])?.path ?? path };
  }
  const rows = drawn && path.length ? levels[path.length - 1]! : [{ path: [] }, ...outlineOf(levels)];
  const at = rows.findIndex((node) => node.path.join() === path.join());
  const to = { ArrowUp: at - 1, ArrowDown: at + 1, Home: 0, End: rows.length - 1 }[key];
  return to === undefined ? undefined : { direction, path: rows[to]?.path ?? path };
}
