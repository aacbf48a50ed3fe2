export const FIRST_PHRASE = 'left: one-two\nright: counter-sixte, riposte';

/** Arguments that are had in every club. They ask, and the referee answers. */
export const EXAMPLES = [
  { question: 'Does quarte stop a one-two?', phrase: 'left: one-two\nright: quarte' },
  { question: 'Two lamps: attack or stop hit?', phrase: 'left: lunge\nright: stop hit' },
  { question: 'How slow can a riposte be?', phrase: 'left: lunge, remise\nright: quarte, riposte after 1.5 T' },
  { question: 'When is it simultaneous?', phrase: 'left: lunge\nright: lunge late by 50 ms' },
] as const;
