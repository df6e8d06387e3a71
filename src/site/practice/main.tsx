import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { plural } from '../../ui/plural.ts';
import type { PageWidget } from '../page/data.ts';
import { page } from '../page/page.ts';
import { drawInto, widgetSlots } from '../page/slots.ts';
import '../reading/main.tsx';
import { secretsOf } from '../solo/rooms.ts';
import './practice.css';
import { type Attempt, attempts } from './self-tests.ts';
import { byNeed, type Standing, standingOf, STANDINGS } from './standing.ts';

const COUNTED: Record<Standing, string> = { wrong: 'to try again', new: 'not tried yet', right: 'right' };
const BADGES: Record<Standing, string> = {
  wrong: 'Last answer: wrong',
  new: '',
  right: 'Last answer: right',
};

const list = document.querySelector('.practice-list') as HTMLElement;
const cards = [...list.children] as HTMLElement[];
const widgetsIn = (root: HTMLElement): PageWidget[] =>
  widgetSlots(root).flatMap(([, id]) => page.widgets[id] ?? []);
const attemptAt = ({ selfTest = '' }: PageWidget): Attempt | undefined => attempts.value[selfTest];
/** A slide may ask several questions, and stands as the one that most needs asking does. */
const neediestIn = (card: HTMLElement): Attempt | undefined => widgetsIn(card).map(attemptAt).sort(byNeed)[0];

const asked = signal(widgetsIn(list));
const heldBack = signal(Number(list.dataset.heldBack));

function Progress(): JSX.Element {
  const standings = asked.value.map(attemptAt).map(standingOf);
  const count = (standing: Standing): number => standings.filter((each) => each === standing).length;
  return (
    <>
      {standings.length > 0 && (
        <div class="practice-bar" aria-hidden="true">
          {STANDINGS.map((standing) => (
            <span data-standing={standing} style={{ flexGrow: count(standing) }} />
          ))}
        </div>
      )}
      <p class="row">
        {STANDINGS.filter(count).map((standing) => (
          <span data-standing={standing}>
            <b>{count(standing)}</b> {COUNTED[standing]}
          </span>
        ))}
      </p>
      {heldBack.value > 0 && (
        <p class="muted">
          {plural(heldBack.value, 'more question')} will appear here once the answers are released.
        </p>
      )}
    </>
  );
}

function Badge({ card }: { card: HTMLElement }): JSX.Element | null {
  const standing = standingOf(neediestIn(card));
  return standing === 'new' ? null : (
    <span class="badge" data-standing={standing}>
      {BADGES[standing]}
    </span>
  );
}

/** With a room, only the server knows which answers are out. If it cannot be asked, the question stays. */
async function dropIfHeldBack(card: HTMLElement): Promise<void> {
  const widgets = widgetsIn(card);
  const secrets = await Promise.all(widgets.map(secretsOf));
  if (secrets.some(Boolean)) return;
  card.remove();
  asked.value = widgetsIn(list);
  heldBack.value += widgets.length;
}

// The order changes with each visit, so the last place in the page means nothing.
history.scrollRestoration = 'manual';
// Once only, so that no question moves while it is being answered.
list.append(...cards.sort((a, b) => byNeed(neediestIn(a), neediestIn(b))));
drawInto(document.querySelector('.practice-progress') as Element, <Progress />);
for (const card of cards) {
  drawInto(card.querySelector('.practice-badge') as Element, <Badge card={card} />);
  if (page.live) dropIfHeldBack(card).catch(() => undefined);
}
