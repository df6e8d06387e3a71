/** Stands in for `node:zlib` in pages, where the agents' shell imports it for `gzip`. */
function unavailable(): never {
  throw new Error('Compression is not available in the browser.');
}

export const constants = {};
export { unavailable as gunzipSync, unavailable as gzipSync };
