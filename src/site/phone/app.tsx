import { effect, signal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import type { HeadStart, Link } from '../../client/link.ts';
import { connectLive } from '../../client/live.ts';
import { loadStyles } from '../deck/after-paint.ts';
import { takeClassData } from '../page/class-data.ts';
import { ignoreSecondTaps } from '../page/double-taps.ts';
import { loadBundle, preloadFace } from '../page/faces.ts';
import { reloadWhenOutdated } from '../page/outdated.ts';
import { page } from '../page/page.ts';
import { onRemoteClick } from '../page/remote-links.ts';
import { drawInto } from '../page/slots.ts';
import { useLoaded } from '../page/use-loaded.ts';
// Nearly every activity uses these. Here they cost a first vote no requests of their own.
import '../../ui/Choices.tsx';
import '../../ui/percent.ts';
import '../../ui/plural.ts';
import '../../ui/Saving.tsx';
import { storage } from '../../ui/storage.ts';
import { codeInLink } from './code-in-link.ts';
import { Door, NoClass } from './Door.tsx';
import { InClass } from './InClass.tsx';
import { extras, loadExtras } from './load-extras.ts';
import type { PasscodeParts } from './Passcode.tsx';

/** After a first answer, so that no download competes with a hall's worth of them. */
const EXTRAS_AFTER_MS = 700;
/** The fonts are twice the size of all the rest, so the slide and its widgets go first. */
const FONTS_AFTER_MS = 200;

interface Attempt {
  link: Link;
  code: string;
}

const attempt = signal<Attempt>();

/** It is good for one attempt. Its widgets are made ready meanwhile, so that they show with the room's first word. */
function takeHeadStart(code: string): HeadStart | undefined {
  const headStart = window.lecternHeadStart;
  window.lecternHeadStart = undefined;
  void headStart?.answer.then((answer) => {
    if (answer && 'class' in answer) answer.kinds?.forEach((kind) => preloadFace(kind, 'Phone'));
  });
  if (headStart?.code === code) return headStart;
  headStart?.socket?.close();
  return undefined;
}

/** Without a code, this browser goes back to the class that it last joined, if there is one. */
function enter(code: string, pass?: string): void {
  attempt.value?.link.close();
  const headStart = takeHeadStart(code);
  const link = connectLive({
    headStart,
    origin: location.origin,
    credentials: { as: 'student', code: code || undefined, pass },
    build: page.build,
    storage: storage('localStorage'),
  });
  takeClassData(link);
  attempt.value = { link, code };
  reloadWhenOutdated(link);
}

function enterByLink(): void {
  if (page.live) enter(codeInLink());
}

function Phone({ link, code }: Attempt): JSX.Element {
  const loaded = extras.value;
  const review = link.review.value;
  const hasReviews = storage('localStorage')?.getItem('lectern:reviews');
  if (!loaded && (hasReviews || review?.answers[0] || review?.lost[0])) {
    setTimeout(loadExtras, hasReviews ? 0 : EXTRAS_AFTER_MS);
  }
  useEffect(() => loaded?.keepReview(link), [link, loaded]);

  const needsPasscode = link.farewell.value?.reason === 'passcode';
  const bundle = (needsPasscode || link.me.value?.recorded) && page.passcode;
  const passcode = useLoaded(async () => bundle && loadBundle<PasscodeParts>(bundle), bundle);

  if (link.me.value && link.status.value !== 'closed')
    return <InClass link={link} recorded={passcode && <passcode.Recorded link={link} />} />;
  if (needsPasscode && passcode) return <passcode.PasscodeForm onPass={(pass) => enter(code, pass)} />;
  return <Door link={link} code={code} onCode={enter} />;
}

const App = (): JSX.Element => (attempt.value ? <Phone {...attempt.value} /> : <NoClass />);

ignoreSecondTaps();
onRemoteClick(async (holder) => (await loadExtras()).loadRemote(holder));
enterByLink();
addEventListener('hashchange', enterByLink);

// The page already says that it is loading, and drawing that again would only hold up the hello.
effect(function () {
  if (attempt.value?.link.status.value === 'connecting') return;
  this.dispose();
  drawInto(document.getElementById('app') as HTMLElement, <App />);
  setTimeout(loadStyles, FONTS_AFTER_MS);
});
