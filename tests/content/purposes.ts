import type { PhraseResult, Side } from '../../core/index.ts';

/** The techniques whose demo must end in the demonstrator's touch, parry a thrust, or meet the blade. */
export const SCORES = /^(FW(04|1[2-5]|19|2[34])|AT(0[2-9]|1[0-68])|BL(0[679]|1[0-4])|RR..|CT(0[1-689]|1[02]))$/;
export const PARRIES = /^PA(0.|1.)$/;
export const MEETS_BLADE = /^BL(0[124-9]|1[0-3])$/;

export const idsPlayed = ({ actions }: PhraseResult, side: Side): string[] =>
  actions.filter((action) => action.side === side).map(({ id }) => id);

export const meetsBlade = ({ events }: PhraseResult, side: Side): boolean =>
  events.some((event) => event.type === 'blade-contact' && event.side === side);

export const parries = ({ events }: PhraseResult, side: Side): boolean =>
  events.some(
    (event) => event.type === 'blade-contact' && event.side === side && event.kind === 'parry' && event.deflects,
  );
