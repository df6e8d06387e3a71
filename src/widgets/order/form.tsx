import { OptionText } from 'lectern/ui';
import type { JSX, TargetedPointerEvent } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { RightBadge } from '../question-base/Feedback.tsx';
import type { AnswerForm, InputProps } from '../question-base/props.ts';
import { isInPlace, marking, type Order } from './marking.ts';
import './order.css';

const DIRECTIONS = [
  { name: 'up', by: -1 },
  { name: 'down', by: 1 },
];

function moved(order: number[], item: number, place: number): number[] {
  const others = order.filter((other) => other !== item);
  return [...others.slice(0, place), item, ...others.slice(place)];
}

/** The place that a dragged row should take: after every other row whose middle is above the pointer. */
function placeAt(y: number, list: HTMLElement): number {
  const others = [...list.querySelectorAll('li:not([data-dragged="true"])')];
  const boxes = others.map((row) => row.getBoundingClientRect());
  return boxes.filter(({ top, height }) => top + height / 2 < y).length;
}

/** Whether the item at a place is right, or else where it belongs. */
function PlaceMark(props: { place: number; order: number[]; right: number[]; items: string[] }): JSX.Element {
  const { place, order, right, items } = props;
  const fits = (item: number | undefined, at: number): boolean => isInPlace(item ?? -1, at, right, items);
  if (fits(order[place], place)) return <RightBadge />;
  const home = order.findIndex((holder, at) => fits(order[place], at) && !fits(holder, at));
  return <span class="badge warn">Belongs at {home + 1}</span>;
}

function Input({ question, value, onChange, disabled, right, children }: InputProps<Order>): JSX.Element {
  const { items, code } = question;
  const { order } = value;
  const list = useRef<HTMLOListElement>(null);
  const pressed = useRef<HTMLElement>();
  const [dragged, setDragged] = useState<number>();
  const [news, setNews] = useState('');

  // A browser takes the focus from a row that is moved within the page.
  useLayoutEffect(() => {
    pressed.current?.focus();
    pressed.current = undefined;
  });

  function move(item: number, place: number): void {
    if (place < 0 || place >= order.length || order[place] === item) return;
    onChange({ order: moved(order, item, place) });
    setNews(`${items[item]} is now ${place + 1} of ${order.length}.`);
  }

  function press(event: MouseEvent, item: number, place: number): void {
    pressed.current = event.currentTarget as HTMLElement;
    move(item, place);
  }

  function startDrag(event: TargetedPointerEvent<HTMLElement>, item: number): void {
    if (disabled) return;
    // The list holds the pointer, since a row would lose it when it moved.
    list.current?.setPointerCapture(event.pointerId);
    setDragged(item);
  }

  return (
    <>
      <ol
        ref={list}
        class="order-list"
        aria-label="Your order"
        data-code={code}
        onPointerMove={({ clientY, currentTarget }) =>
          dragged !== undefined && move(dragged, placeAt(clientY, currentTarget))
        }
        onPointerUp={() => setDragged(undefined)}
        onPointerCancel={() => setDragged(undefined)}
      >
        {order.map((item, place) => (
          <li key={item} data-dragged={item === dragged}>
            <span
              class="order-handle"
              aria-hidden="true"
              data-disabled={disabled}
              onPointerDown={(event) => startDrag(event, item)}
            >
              {place + 1}
            </span>
            <OptionText text={items[item] ?? ''} />
            {right && <PlaceMark place={place} order={order} right={right} items={items} />}
            {!disabled &&
              DIRECTIONS.map(({ name, by }) => (
                <button
                  type="button"
                  class={`order-${name}`}
                  aria-label={`Move ${name}: ${items[item]?.trim()}`}
                  // Not disabled, so that the keyboard's place is not lost at either end.
                  aria-disabled={order[place + by] === undefined}
                  onClick={(event) => press(event, item, place + by)}
                />
              ))}
          </li>
        ))}
      </ol>
      <p class="visually-hidden" aria-live="polite">
        {news}
      </p>
      {children}
    </>
  );
}

export const form: AnswerForm<Order> = {
  marking,
  Input,
  initial: ({ start }) => ({ order: start }),
  Review: Input,
  hint: 'Drag a number, or use the arrows.',
};
