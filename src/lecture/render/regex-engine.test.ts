import { createHighlighterCore } from 'shiki/core';
import { createOnigurumaEngine } from 'shiki/engine/oniguruma';
import { bundledLanguages } from 'shiki/langs';
import { expect, test } from 'vitest';
import { createEngine } from './regex-engine.ts';

const PUNCTUATION = '!"#$%&\'()*+,-./:;<=>?@[\\]^_`{|}~';

const SAMPLES = {
  ts: 'export async function größe<T>(x: T[]): Promise<void> {\n  const $a_1 = `${x.length} é`; // 10%\n  return /\\w+/u.test($a_1) ? 0x1f : 1e3;\n}',
  python:
    '@cache\ndef área(r: float) -> float:\n    """In m²."""\n    return f"{r ** 2:.1f}" if r >= 0 else None',
  sh: 'for f in *.md; do\n  grep -c "$1" "${f%.md}" | tee résumé.txt\ndone <<EOF\nend\nEOF',
  r: 'mittelwert <- function(x) sum(x) / length(x) # ø\nd |> filter(größe > 1L)',
  html: '<p class="a" data-é=1>&amp; <!-- x --></p>\n<style>p { margin: 0 1em }</style>',
  md: '# Title\n\n*a*, _b_ and **c**: [d](e) `f` $_g_$ é*h*é',
};

test.each(Object.entries(SAMPLES))(
  '%s gets the scopes that Shiki’s own engine gives',
  async (lang, sample) => {
    const code = [sample, sample.replace(/[^\p{ASCII}]/gu, 'x'), PUNCTUATION].join('\n');
    async function scopesWith(engine) {
      const shiki = await createHighlighterCore({ langs: [bundledLanguages[lang]], engine });
      let state = null;
      return code.split('\n').flatMap((line) => {
        const { tokens, ruleStack } = shiki.getLanguage(lang).tokenizeLine(line, state);
        state = ruleStack;
        return tokens;
      });
    }
    const ours = await scopesWith(createEngine());
    expect(ours.length).toBeGreaterThan(20);
    expect(ours).toEqual(await scopesWith(createOnigurumaEngine(import('shiki/wasm'))));
  },
);
