// Drags one row of a list to another place, by mouse, pen or finger.

/** Within this of the window's edge, the page scrolls under the pointer. */
const EDGE = { pixels: 56, perFrame: 10 } as const;

/** Call it on a handle's `pointerdown`. The rows only slide until it is let go; Escape puts them back. */
export function dragRow(
  down: PointerEvent,
  rows: readonly HTMLElement[],
  from: number,
  drop: (to: number) => void,
): void {
  if (down.button !== 0) return;
  const handle = down.currentTarget as HTMLElement;
  const boxes = rows.map((row) => row.getBoundingClientRect());
  const own = boxes[from]!;
  const room = own.height + (boxes[1] ? boxes[1].top - boxes[0]!.bottom : 0);
  const start = down.clientY + scrollY;
  const listening = new AbortController();
  const { signal } = listening;
  let pointer = down.clientY;
  let to = from;

  const slide = (): void => {
    const shift = pointer + scrollY - start;
    const isAbove = ({ top, height }: DOMRect, at: number): boolean =>
      at !== from && top + height / 2 < (at < from ? own.top : own.bottom) + shift;
    to = boxes.filter(isAbove).length;
    for (const [at, row] of rows.entries()) {
      const aside = at > from && at <= to ? -room : at < from && at >= to ? room : 0;
      row.style.translate = `0 ${at === from ? shift : aside}px`;
    }
  };
  const scroll = (): void => {
    if (signal.aborted) return;
    const isDown = pointer > innerHeight - EDGE.pixels && pointer > down.clientY && to < rows.length - 1;
    const isUp = pointer < EDGE.pixels && pointer < down.clientY;
    if (isDown || isUp) scrollBy(0, isDown ? EDGE.perFrame : -EDGE.perFrame);
    slide();
    requestAnimationFrame(scroll);
  };
  const end = (): void => {
    listening.abort();
    rows[from]!.toggleAttribute('data-held', false);
    for (const row of rows) row.style.translate = '';
  };
  const follow = ({ clientY }: PointerEvent): void => {
    pointer = clientY;
    slide();
  };
  const release = (event: PointerEvent): void => {
    follow(event);
    end();
    drop(to);
  };

  handle.setPointerCapture(down.pointerId);
  rows[from]!.toggleAttribute('data-held', true);
  handle.addEventListener('pointermove', follow, { signal });
  handle.addEventListener('pointerup', release, { signal });
  handle.addEventListener('lostpointercapture', end, { signal });
  addEventListener('keydown', ({ key }) => key === 'Escape' && end(), { signal });
  scroll();
}
