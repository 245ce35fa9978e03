/** A token as git sends it to GitHub. */
export const basicCredentials = (token: string) => Buffer.from(`x-access-token:${token}`).toString('base64');
