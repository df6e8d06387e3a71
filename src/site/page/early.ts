/** Trades the key, or the screen's token, for the cookie that opens a lecture's pages before its release. */
export function askForEarlyPages(lecture: string, secret: string): Promise<Response> {
  return fetch(`/api/course/${lecture}`, { method: 'POST', headers: { Authorization: `Bearer ${secret}` } });
}
