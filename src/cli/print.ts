import { pipeline } from 'node:stream/promises';

/** console.log would keep quiet about a full disk, and leave half a file looking like a whole one. */
export async function print(text: string): Promise<void> {
  await pipeline([text], process.stdout).catch((cause: NodeJS.ErrnoException) => {
    if (cause.code === 'EPIPE') return;
    throw new Error(`The results could not be written (${cause.code}).\nSend them somewhere else.`, {
      cause,
    });
  });
}
