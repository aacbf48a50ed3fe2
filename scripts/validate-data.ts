// Holds the techniques to the catalogue, to each other, and to the limits of the body.
import { techniques } from '../content/index.ts';
import { dataFaults } from './data/checks.ts';

const faults = dataFaults(techniques);
for (const fault of faults) console.error(fault);
console.log(`Techniques: ${techniques.length}. Faults: ${faults.length}.`);
if (faults.length) process.exitCode = 1;
