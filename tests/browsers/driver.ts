/** All that the flows ask of a browser. */
export interface Driver {
  goTo(address: string): Promise<unknown>;
  reload(): Promise<unknown>;
  /** The awaited value of an expression in the page. */
  evaluate(expression: string): Promise<unknown>;
  click(x: number, y: number): Promise<unknown>;
  type(text: string): Promise<unknown>;
  /** Holds the keys down in turn, and then lets them go. */
  press(...keys: Key[]): Promise<unknown>;
  resize(width: number, height: number): Promise<unknown>;
  /** A PNG, in base 64. */
  screenshot(): Promise<string>;
  close(): Promise<void>;
}

export type Key = 'Control' | 'Escape' | 'a' | 'v';
