import { block, type Lesson } from './lesson.ts';

export const armFirst: Lesson = {
  title: 'Arm first: whose attack is it?',
  blocks: [
    block('text', {
      text: `Both lamps light, and the touch goes the other way. Most often that is because the foot went before the hand. By the end of this lesson you can:

- start a lunge with the point, so that the attack is yours
- see the same thing from the referee’s place
- make an attack fall short, and take over`,
    }),
    block('technique', {
      technique: 'AT01',
      heading: 'The arm makes the claim',
      text: 'An attack begins when the arm starts to straighten with the point threatening. It need not be straight yet. Here the other fencer hits too, and it does him no good.',
      overlays: 'priority trail',
    }),
    block('technique', {
      technique: 'FW04',
      heading: 'The legs deliver it',
      text: `Play it at quarter speed and watch the order: point, front foot, rear leg.

On the floor: ten lunges at a wall target. A partner says “hand” or “foot” for whichever he saw move first.`,
      overlays: 'joints',
    }),
    block('phrase', {
      heading: 'Both lunge together',
      text: 'The arms start at the same instant, so neither fencer has the right of way, and neither hit counts.',
      phrase: 'left: lunge\nright: lunge',
      overlays: 'priority',
    }),
    block('phrase', {
      heading: 'The same, with the foot first',
      text: 'One thing has changed: left’s foot leaves before his hand. The ghost shows the lunge that he should have made. Moving forward is not attacking.',
      phrase: 'left: lunge with foot first\nright: lunge',
      overlays: 'priority ghost',
    }),
    block('counter', {
      technique: 'FW04',
      counter: 'CT11',
      heading: 'When the attack is his',
      text: `Do not hit into it. Step out of reach, let it finish, and then start your own, arm first.

In pairs: one lunges when he likes, and the other answers with the feet alone. Change over after five.`,
      overlays: 'measure',
    }),
    block('drill', { kind: 'call', rounds: 6, heading: 'You are the referee', text: 'Watch the arms, not the feet.' }),
    block('bout', {
      heading: 'Take it to the piste',
      text: 'After each double, say whose arm started before you read the call.',
    }),
  ],
};
