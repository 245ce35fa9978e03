/** Where a job reports what it is doing. Both kinds of line may hold the workload's own text. */
export interface Log {
  /** One line for the person watching. It is kept in the log file too. */
  progress(line: string): void;
  /** Command lines and child output, for the log file alone. */
  detail(text: string): void;
}
