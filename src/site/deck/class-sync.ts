import { effect } from '@preact/signals';
import type { Credentials, Link } from '../../client/link.ts';
import { connectLive } from '../../client/live.ts';
import type { OpenClass } from '../../room/api/types.ts';
import { followLink } from '../page/follow-link.ts';
import { reloadWhenOutdated } from '../page/outdated.ts';
import { page } from '../page/page.ts';
import { refreshPage } from '../page/refresh.ts';
import { key, navigator, screenToken } from './booted.ts';
import { isPreview, link, overlay, revision, role } from './state.ts';

const NEXT_CLASS_POLL_MS = 2000;

const asPresenter = { headers: { Authorization: `Bearer ${key}` } };

/** Connects to the lecture's class. If there is none, or once it ends, this waits for the next. */
export function joinClass(): void {
  const lecture = page.lecture.id;
  const credentials: Credentials =
    role === 'presenter'
      ? { as: 'deck', lecture, key: key ?? '' }
      : { as: 'screen', lecture, token: screenToken ?? '' };
  const joined = connectLive({ origin: location.origin, credentials, build: page.build });
  link.value = joined;
  reloadWhenOutdated(joined);
  takeInEdits(joined);
  effect(() => void (hasNoClass(joined) && awaitNextClass(joined)));
  if (isPreview) return;
  navigator.machine.send = joined.command;
  followLink(navigator.machine, joined, () => revision.value);
  showCodeWhenAllMustRejoin(joined);
}

export function hasNoClass({ farewell }: Link): boolean {
  return farewell.value?.reason === 'ended' || farewell.value?.reason === 'no-class';
}

export async function startClass(): Promise<void> {
  const ended = link.peek();
  await fetch('/api/classes', {
    ...asPresenter,
    method: 'POST',
    body: JSON.stringify({ lecture: page.lecture.id }),
  });
  if (link.peek() === ended) joinClass();
}

async function classIsUnderWay(): Promise<boolean> {
  // A screen's link keeps trying by itself until there is one.
  if (role === 'screen') return true;
  const response = await fetch(`/api/lectures/${page.lecture.id}/class`, asPresenter);
  return ((await response.json()) as { open?: OpenClass }).open !== undefined;
}

function awaitNextClass(ended: Link): void {
  setTimeout(async () => {
    const underWay = await classIsUnderWay().catch(() => false);
    if (link.peek() !== ended) return;
    if (underWay) joinClass();
    else awaitNextClass(ended);
  }, NEXT_CLASS_POLL_MS);
}

/** A deck may have been open while its lecture was edited. A reload would take it out of full screen. */
function takeInEdits({ classInfo, status }: Link): void {
  effect(() => {
    const isBehind = status.value === 'online' && classInfo.value?.revision !== revision.peek();
    if (isBehind) refreshPage(key ?? screenToken).catch(() => location.reload());
  });
}

function showCodeWhenAllMustRejoin({ classInfo }: Link): void {
  let known: { clearedAt?: number } | undefined;
  effect(() => {
    const joining = classInfo.value?.joining;
    if (known && joining?.clearedAt !== known.clearedAt) overlay.value = 'join';
    known = joining;
  });
}
