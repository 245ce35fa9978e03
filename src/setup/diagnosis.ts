import { UserError } from '../errors.ts';

/** `note` is something that limits the gate without stopping it. */
type Health = 'ok' | 'note' | 'FAIL';
export type Diagnose = (check: string, health: Health, text: string) => void;

/** Reports a UserError as the check's failure, since it already names the cause and the remedy. */
export async function attempt<Result>(diagnose: Diagnose, check: string, work: () => Promise<Result>) {
  try {
    return await work();
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    diagnose(check, 'FAIL', error.message);
    return undefined;
  }
}
