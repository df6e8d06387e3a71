/** Everything in these has a hash of its content in its name. */
export const HASHED_FOLDERS = ['_lectern/', '_astro/'];

/** Whether the file at a path within the site can never change. */
export const isHashed = (path: string): boolean => HASHED_FOLDERS.some((folder) => path.startsWith(folder));
