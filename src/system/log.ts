/** Where a job reports what it is doing. */
export interface Log {
  /** One line for the person watching. It is kept in the log file too. */
  progress(line: string): void;
  /** rocprofv3's options and the like, for the log file alone. */
  detail(text: string): void;
  /** The user's scripts and what they print. Nobody can list the secrets in them, so they are never published. */
  transcript(text: string): void;
}
