import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import type { Link } from '../../client/link.ts';
import { connectLive } from '../../client/live.ts';
import { takeClassData } from '../page/class-data.ts';
import { reloadWhenOutdated } from '../page/outdated.ts';
import { page } from '../page/page.ts';
import { loadRemoteOnClick } from '../page/remote.ts';
import { drawInto } from '../page/slots.ts';
import { storage } from '../../ui/storage.ts';
import { Door, NoClass } from './Door.tsx';
import { InClass } from './InClass.tsx';
import { extras, loadExtras } from './load-extras.ts';
import './phone.css';

/** After a first answer, so that no download competes with a hall's worth of them. */
const EXTRAS_AFTER_MS = 700;

const attempt = signal<{ link: Link; code: string }>();

/** Without a code, this browser goes back to the class that it last joined, if there is one. */
function enter(code: string, pass?: string): void {
  attempt.value?.link.close();
  const link = connectLive({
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
  if (page.live) enter(location.hash.slice(1));
}

function Phone(): JSX.Element {
  if (!attempt.value) return <NoClass />;
  const { link, code } = attempt.value;
  const loaded = extras.value;
  const review = link.review.value;
  const needsPasscode = link.farewell.value?.reason === 'passcode';
  const isNeeded =
    needsPasscode || link.me.value?.recorded || storage('localStorage')?.getItem('lectern:reviews');
  if (!loaded && (isNeeded || review?.answers[0] || review?.lost[0])) {
    setTimeout(loadExtras, isNeeded ? 0 : EXTRAS_AFTER_MS);
  }
  useEffect(() => loaded?.keepReview(link), [link, loaded]);

  if (link.me.value && link.status.value !== 'closed') return <InClass link={link} />;
  if (needsPasscode && loaded) return <loaded.PasscodeForm onPass={(pass) => enter(code, pass)} />;
  return <Door link={link} code={code} onCode={enter} />;
}

loadRemoteOnClick();
enterByLink();
addEventListener('hashchange', enterByLink);
drawInto(document.getElementById('app') as HTMLElement, <Phone />);
