import type { Settings } from '../config/settings.ts';
import type { Repository } from '../git/repository.ts';
import type { Client } from '../github/client.ts';
import type { Job } from '../system/job.ts';
import type { Pull } from './context/pull.ts';
import type { Trigger } from './context/trigger.ts';

/** What every part of the Action works with. */
export interface Step {
  settings: Settings;
  /** With the base's inputs, if the change edits those that it is judged by. */
  withBaseInputs?: Settings;
  trigger: Trigger;
  client: Client;
  repository: Repository;
  job: Job;
  pull?: Pull;
  /** Trouble with GitHub itself. It is shown in the summary, and never changes the verdict. */
  notes: string[];
}
