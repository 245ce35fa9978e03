// What a verdict takes from the user's settings.

export interface Rule {
  kernel?: string;
  metric?: string;
  threshold?: number;
  min?: number;
  max?: number;
  level: 'fail' | 'warn' | 'ignore';
}

export interface JudgeSettings {
  /** A fraction. */
  threshold: number;
  judge: 'time' | 'work';
  suite: boolean | 'auto';
  subset?: boolean;
  figures?: Record<string, { better: 'lower' | 'higher'; threshold?: number }>;
  rules?: Rule[];
  aliases?: Record<string, string>;
  maxRuns: number;
  counters?: string;
}
