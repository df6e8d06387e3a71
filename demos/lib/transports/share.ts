import type { ServiceHost } from 'lectern/activity';

/** A free Cloudflare plan allows 100,000 requests a day. This is the students' share for one widget. */
export const STUDENT_REQUESTS = 25_000;
/** Requests are booked with the class this many ahead, since a service is unloaded without warning. */
export const BOOKED_AHEAD = 100;

/** Returns a function that counts a student's request, and says whether it is within the class's share. */
export function classShare(host?: ServiceHost): () => boolean {
  let sinceLoading = 0;
  let beforeLoading = 0;

  return () => {
    if (beforeLoading + sinceLoading >= STUDENT_REQUESTS) return false;
    if (sinceLoading % BOOKED_AHEAD === 0) {
      const booked = sinceLoading + BOOKED_AHEAD;
      host
        ?.count(BOOKED_AHEAD)
        .then((total) => (beforeLoading = Math.max(beforeLoading, total - booked)))
        .catch((error: unknown) => console.error('Requests could not be booked with the class.', error));
    }
    sinceLoading++;
    return true;
  };
}
