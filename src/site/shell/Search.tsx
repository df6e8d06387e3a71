import type { JSX, TargetedMouseEvent } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { plural } from '../../ui/plural.ts';
import { page } from '../page/page.ts';
import { withoutHeading } from './excerpt.ts';
import { SEARCH_FOLDER } from './search-folder.ts';

const RESULTS_AT_A_TIME = 8;
const PAUSE_MS = 80;
const UNREACHABLE = 'Search cannot be reached. Reload to try again.';

interface Hit {
  url: string;
  /** HTML, which Pagefind escapes before it adds its marks. */
  excerpt: string;
  meta: { title: string; lecture?: string };
}

interface Pagefind {
  debouncedSearch(
    query: string,
    options: object,
    pause: number,
  ): Promise<{ results: { data(): Promise<Hit> }[] } | null>;
}

const loadPagefind = (): Promise<Pagefind> =>
  import(`${page.base}${SEARCH_FOLDER}/pagefind.js`) as Promise<Pagefind>;

interface Found {
  summary: string;
  hits: Hit[];
  more?: boolean;
}

async function find(query: string, most: number): Promise<Found | undefined> {
  const found = await (await loadPagefind()).debouncedSearch(query, {}, PAUSE_MS);
  if (!found) return undefined;
  const hits = await Promise.all(found.results.slice(0, most).map((result) => result.data()));
  const count = plural(found.results.length, 'passage');
  const more = hits.length < found.results.length;
  return { hits, more, summary: more ? `The best ${hits.length} of ${count}` : `${count} found` };
}

interface Asked {
  query: string;
  most: number;
}

/** What was asked is kept with the history, so that Back from a result finds the others still there. */
function lastAsked(): Asked {
  const query = new URLSearchParams(location.search).get('q') ?? '';
  return (history.state as { search?: Asked } | null)?.search ?? { query, most: RESULTS_AT_A_TIME };
}

function remember(search: Asked): void {
  history.replaceState({ ...(history.state as object), search }, '');
}

/** The results for what is typed in `box`, which is in the page from the start so that no early word is lost. */
export function SearchResults({ box }: { box: HTMLInputElement }): JSX.Element | null {
  const [asked, ask] = useState(() =>
    box.value ? { query: box.value, most: RESULTS_AT_A_TIME } : lastAsked(),
  );
  const [found, setFound] = useState<Found>();
  const { query, most } = asked;

  useEffect(() => {
    box.value ||= query;
    const update = (): void => ask({ query: box.value.trim(), most: RESULTS_AT_A_TIME });
    box.addEventListener('input', update);
    box.addEventListener('focus', () => void loadPagefind().catch(() => undefined));
  }, []);

  useEffect(() => {
    let latest = true;
    const show = (result: Found | undefined): void => void (latest && result && setFound(result));
    if (query) find(query, most).then(show, () => show({ summary: UNREACHABLE, hits: [] }));
    else setFound(undefined);
    return () => {
      latest = false;
    };
  }, [query, most]);

  function follow({ currentTarget: link }: TargetedMouseEvent<HTMLAnchorElement>): void {
    remember(asked);
    if (link.pathname !== location.pathname) return;
    // The results would cover the passage that they lead to.
    box.value = '';
    ask({ query: '', most });
  }

  return (
    <div class="stack search-results" data-open={found !== undefined}>
      <p class="muted" role="status">
        {found?.summary}
      </p>
      {found?.hits.map(({ url, excerpt, meta }) => (
        <div class="search-hit">
          <a href={url} onClick={follow}>
            {meta.title}
          </a>{' '}
          {meta.lecture && meta.lecture !== meta.title && <span class="muted">in {meta.lecture}</span>}
          <p dangerouslySetInnerHTML={{ __html: withoutHeading(excerpt, meta.title) }} />
        </div>
      ))}
      {found?.more && (
        <button type="button" class="button" onClick={() => ask({ query, most: most + RESULTS_AT_A_TIME })}>
          Show more
        </button>
      )}
    </div>
  );
}
