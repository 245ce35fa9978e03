export const INTERVAL_NOTE = '± and ranges are 95% intervals, in percentage points';
