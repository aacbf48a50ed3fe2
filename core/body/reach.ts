/** The longest measure, in metres, from which each way of attacking lands. */
export interface Reaches {
  extend: number;
  lunge: number;
  advanceLunge: number;
  fleche: number;
}
