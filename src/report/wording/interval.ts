export const INTERVAL_NOTE = '± and (… to …) give the 95% interval of a change, in percentage points';
