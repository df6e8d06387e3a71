/** It decodes a space or a dash, and unlike `decodeURIComponent` takes a stray percent sign. */
export const codeInLink = (): string =>
  new URLSearchParams(`code=${location.hash.slice(1)}`).get('code') ?? '';
