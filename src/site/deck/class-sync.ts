import { effect } from '@preact/signals';
import type { Credentials, Link } from '../../client/link.ts';
import { connectLive } from '../../client/live.ts';
import type { ClassSummary } from '../../room/api/types.ts';
import type { Command, Stage } from '../../room/protocol/payloads.ts';
import { reloadWhenOutdated } from '../page/outdated.ts';
import { page } from '../page/page.ts';
import { key, navigator, screenToken } from './booted.ts';
import { blackout, isPreview, link, role } from './state.ts';

/** Long enough for the room's word on our last move to have come. */
const SETTLE_MS = 400;
const NEXT_CLASS_POLL_MS = 2000;

const placeOf = ({ slide, step }: Pick<Stage, 'slide' | 'step'>): string => `${slide}/${step}`;

let unanswered = 0;
let settling: ReturnType<typeof setTimeout> | undefined;
/** Set while the lecturer has gone on without the room: where the class was when we last heard. */
let leftAt: { stage: Stage | undefined } | undefined;
/** Moves sent since the deck and the room last agreed. A dying socket may have carried any of them. */
const sent = new Set<string>();

function takeRoomsPosition(): void {
  const stage = link.peek()?.stage.peek();
  if (!stage || unanswered > 0 || settling || leftAt) return;
  sent.clear();
  const index = navigator.indexOf(stage.slide);
  const { position } = navigator;
  if (index !== position.index || stage.step !== position.step) navigator.go(index, stage.step, 'elsewhere');
  blackout.value = stage.blackout;
}

async function tellRoom(command: Command): Promise<void> {
  const current = link.peek();
  if (!current) return;
  const stage = current.stage.peek();
  unanswered++;
  const outcome = await current.command(command);
  unanswered--;
  if (!outcome.ok && current.status.peek() !== 'online') leftAt ??= { stage };
  clearTimeout(settling);
  settling = setTimeout(() => {
    settling = undefined;
    takeRoomsPosition();
  }, SETTLE_MS);
}

export function announceMove(): void {
  const { index, step } = navigator.position;
  const slide = navigator.slides[index]?.dataset.slide ?? '';
  if (link.peek()?.status.peek() === 'online') sent.add(placeOf({ slide, step }));
  void tellRoom({ name: 'goto', slide, step });
}

/** A click takes a vote made up on the spot off the slide, as it does in the console. */
export function dismissPopup(): boolean {
  const { status, stage } = link.peek() ?? {};
  const covered = role === 'presenter' && status?.peek() === 'online' && stage?.peek()?.popup !== undefined;
  if (covered) void tellRoom({ name: 'dismiss' });
  return covered;
}

export function setBlackout(on: boolean): void {
  if (role === 'screen') return;
  blackout.value = on;
  void tellRoom({ name: 'blackout', on });
}

/** Moves made without the room stand, unless someone else has moved the class in the meantime. */
function catchUp(stage: Stage): void {
  const nobodyElseMoved = !leftAt?.stage || [placeOf(leftAt.stage), ...sent].includes(placeOf(stage));
  leftAt = undefined;
  if (!nobodyElseMoved) return;
  announceMove();
  if (stage.blackout !== blackout.peek()) setBlackout(blackout.peek());
}

/** Connecting with the key would start a class, so a deck first asks whether someone else has. */
async function anotherClassIsOpen(): Promise<boolean> {
  if (role === 'screen') return true;
  const response = await fetch('/api/classes', { headers: { authorization: `Bearer ${key}` } });
  const classes = (await response.json()) as ClassSummary[];
  return classes.some(({ lecture, endedAt }) => lecture === page.lecture.id && !endedAt);
}

function awaitNextClass(ended: Link): void {
  setTimeout(async () => {
    const open = await anotherClassIsOpen().catch(() => false);
    if (link.peek() !== ended) return;
    if (open) joinClass();
    else awaitNextClass(ended);
  }, NEXT_CLASS_POLL_MS);
}

/** A class that follows another starts at its own beginning, wherever this deck was left. */
export function joinClass(bringClassHere = false): void {
  const lecture = page.lecture.id;
  const credentials: Credentials =
    role === 'presenter'
      ? { as: 'deck', lecture, key: key ?? '' }
      : { as: 'screen', lecture, token: screenToken ?? '' };
  const joined = connectLive({ origin: location.origin, credentials, build: page.build });
  link.value = joined;
  leftAt = role === 'presenter' && bringClassHere ? { stage: undefined } : undefined;
  reloadWhenOutdated(joined);

  effect(() => {
    const stage = joined.stage.value;
    if (joined.status.value !== 'online' || !stage || isPreview) return;
    queueMicrotask(() => {
      if (leftAt) catchUp(stage);
      takeRoomsPosition();
    });
  });
  effect(() => {
    if (joined.farewell.value?.reason === 'ended') awaitNextClass(joined);
  });
}
