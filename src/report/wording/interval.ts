export const INTERVAL_NOTE = 'The ± or range after a change is its 95% interval, in percentage points';
