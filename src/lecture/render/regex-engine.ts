/** The regular expressions behind Shiki. Compiling them is most of the time that a first block of code takes. */
import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import type { PatternScanner, RegexEngine } from 'shiki/core';
import { createOnigurumaEngine } from 'shiki/engine/oniguruma';

/** Limits classes such as `\w` to ASCII. On a line of ASCII they match the same, and they compile far sooner. */
const ASCII_CLASSES = '(?P)';
const NOT_ASCII = /[^\p{ASCII}]/u;

/** Oniguruma colours a first block in half the time that Shiki's JavaScript engine takes. */
export async function createEngine(): Promise<RegexEngine> {
  const wasm = await readFile(createRequire(import.meta.url).resolve('shiki/onig.wasm'));
  // Passing the bytes themselves makes Shiki touch `Response`, which is slow to load in Node.
  const engine = await createOnigurumaEngine({
    instantiator: (imports) => WebAssembly.instantiate(wasm, imports),
  });

  function createScanner(patterns: (string | RegExp)[]): PatternScanner {
    let forAscii: PatternScanner | undefined;
    let forUnicode: PatternScanner | undefined;
    return {
      findNextMatchSync(line, from, options) {
        const scanner = NOT_ASCII.test(typeof line === 'string' ? line : line.content)
          ? (forUnicode ??= engine.createScanner(patterns))
          : (forAscii ??= engine.createScanner(patterns.map((pattern) => ASCII_CLASSES + String(pattern))));
        return scanner.findNextMatchSync(line, from, options);
      },
      dispose() {
        forAscii?.dispose?.();
        forUnicode?.dispose?.();
      },
    };
  }
  return { ...engine, createScanner };
}
