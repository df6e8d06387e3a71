import type { Format } from '../formats/format.ts';
import type { Scope } from './expressions.ts';

/** Everything besides a slide's text that decides how it is parsed. */
export interface Syntax extends Scope {
  format: Format;
  /** The file is an .mdx, so it may hold widgets. */
  mdx: boolean;
  /** HTML follows JSX's rules, and not CommonMark's. */
  htmlIsJsx: boolean;
  widgetTags: string[];
  /** A heading of one of these depths starts a slide. */
  headingDepths: number[];
  /** The file has a `<style>`, whose rules may name a heading by the depth that was written. */
  hasStyles?: boolean;
  /** One of the slide's `:::` blocks is never closed, so they cannot say where it ends. */
  hasOpenDiv?: boolean;
}

/** The syntax as part of a cache's key. */
export function syntaxKey({ format, ...rest }: Syntax): string {
  return format.name + format.ruler.source + JSON.stringify(rest);
}
