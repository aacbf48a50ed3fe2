export interface Term {
  term: string;
  french: string;
  /** Other forms in which the coaching text may use it. */
  forms: readonly string[];
  definition: string;
  /** The technique that it names, if it names one. */
  technique?: string;
}

export const glossary: readonly Term[] = [];
