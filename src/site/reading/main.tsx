import { effect } from '@preact/signals';
import { render } from 'preact';
import type { Publication } from '../../room/api/types.ts';
import { classLink } from '../../ui/class-link.ts';
import { CopyButton } from '../../ui/CopyButton.tsx';
import { keepForOffline } from '../offline/keep.ts';
import { hydrateForPrint, wakeIslands } from '../page/islands.ts';
import { loadLayerCode } from '../page/layer-code.ts';
import { page, readJson } from '../page/page.ts';
import { markReadyToPrint } from '../page/ready.ts';
import { onRemoteClick } from '../page/remote-links.ts';
import { loadRemote } from '../page/remote-images.ts';
import { drawInto } from '../page/slots.ts';
import { REVIEW_PREFIX } from '../review/link.ts';
import { storage } from '../../ui/storage.ts';
import { WithMarkup } from '../page/WithMarkup.tsx';
import '../shell/main.tsx';
import { fitToPaper } from './fit-to-paper.ts';
import { trackHeadings, trackPlace } from './place.tsx';
import { PublishedResults } from './PublishedResults.tsx';
import './reading.css';
import { drawWidgetsForPrint, wakeWidgetsNearby } from './widgets.tsx';

function addCopyButtons(): void {
  for (const code of document.querySelectorAll('.code:not(.widget *)')) {
    const holder = code.appendChild(Object.assign(document.createElement('div'), { className: 'code-copy' }));
    render(<CopyButton text={code.querySelector('pre')?.textContent ?? ''} label="Copy the code" />, holder);
  }
}

async function showAnnotations(url: string | undefined, forPrint = false): Promise<void> {
  if (url) await (await loadLayerCode()).showAnnotations(url, forPrint);
}

/** Asked of the server each time, so that taking a publication back works at once. */
async function showPublishedResults(): Promise<void> {
  const published = (await (await fetch('/api/published')).json()) as Record<string, Publication>;
  const publication = published[page.lecture.id];
  const holder = document.getElementById('class-results');
  if (publication && holder)
    drawInto(
      holder,
      <WithMarkup>
        <PublishedResults publication={publication} timeZone={readJson('time-zone')} />
      </WithMarkup>,
    );
  if (publication?.annotationsUpTo) await showAnnotations(`/api/annotations/${page.lecture.id}`);
}

/** A review stays in the page when a link takes the reader on to one of its slides. */
async function showReviewInLink(): Promise<void> {
  const [holder, fragment] = [document.getElementById('page:review'), location.hash];
  if (!holder || !fragment.startsWith(REVIEW_PREFIX)) return;
  (await import('../review/MyReview.tsx')).showReview(holder, fragment);
}

async function returnToClass(): Promise<void> {
  const { connectLive } = await import('../../client/live.ts');
  const options = { origin: location.origin, build: page.build, storage: storage('localStorage') };
  classLink.link.value = connectLive({ ...options, credentials: { as: 'student' } });
}

addEventListener('beforeprint', fitToPaper);

if (new URLSearchParams(location.search).has('print')) {
  void markReadyToPrint(
    Promise.all([drawWidgetsForPrint(), hydrateForPrint(), showAnnotations(page.annotationsUrl, true)]),
  );
} else {
  wakeWidgetsNearby();
  keepForOffline();
  wakeIslands(document);
  onRemoteClick(loadRemote);
  addCopyButtons();
  showAnnotations(page.annotationsUrl).catch(() => undefined);
  void showReviewInLink();
  addEventListener('hashchange', () => void showReviewInLink());
  const resume = document.querySelector('.resume');
  if (resume) trackPlace(resume);
  else trackHeadings();
  if (page.live) {
    if (resume) showPublishedResults().catch(() => undefined);
    effect(() => void (classLink.wanted.value && returnToClass()));
  }
}
