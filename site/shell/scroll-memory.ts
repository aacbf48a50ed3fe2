/** Remembers how far each entry of the history was scrolled. The browser would restore it before the page is there. */
export class ScrollMemory {
  readonly #tops = new Map<number, number>();
  #entry = NaN;

  constructor() {
    history.scrollRestoration = 'manual';
  }

  /** Call it as the address changes. It returns the scroll of the entry arrived at: 0 for a new one. */
  arrive(): number {
    this.#tops.set(this.#entry, scrollY);
    if (typeof history.state !== 'number') history.replaceState(performance.timeOrigin + performance.now(), '');
    this.#entry = history.state as number;
    return this.#tops.get(this.#entry) ?? 0;
  }
}
