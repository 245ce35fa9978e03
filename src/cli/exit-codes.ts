export const EXIT = { pass: 0, regression: 1, error: 2, undecided: 3 } as const;
