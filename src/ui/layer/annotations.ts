import { signal, type Signal } from '@preact/signals';
import { useLayoutEffect } from 'preact/hooks';
import type { Link, Topic } from '../../client/link.ts';
import type { Annotation, AnnotationChange } from '../../room/annotation.ts';

type BySlide<Value> = ReadonlyMap<string, Annotation<Value>[]>;

const NONE: BySlide<never> = new Map();

/** The room sends a topic whole only to a page's first watcher, so all of them share what it has sent. */
const received = new WeakMap<Link, Map<Topic, Signal<BySlide<unknown>>>>();

/** One slide's annotations after a change, as the room works them out. */
export function applyChange<Value>(
  annotations: readonly Annotation<Value>[],
  { put, remove }: Pick<AnnotationChange<Value>, 'put' | 'remove'>,
): Annotation<Value>[] {
  const removed = new Set(remove);
  const kept = annotations.filter(({ key }) => !removed.has(key));
  const keys = new Set(kept.map(({ key }) => key));
  return [...kept, ...put.filter(({ key }) => !keys.has(key))];
}

function receivedFor(link: Link, topic: Topic): Signal<BySlide<unknown>> {
  const topics = received.get(link) ?? new Map<Topic, Signal<BySlide<unknown>>>();
  const known = topics.get(topic);
  if (known) return known;
  const slides = signal<BySlide<unknown>>(NONE);
  received.set(link, topics.set(topic, slides));
  link.listeners.add((message) => {
    if (message.type !== 'annotations' || message.topic !== topic) return;
    const changed = new Map(message.whole ? [] : slides.peek());
    for (const update of message.updates) {
      changed.set(update.slide, applyChange(changed.get(update.slide) ?? [], update));
    }
    slides.value = changed;
  });
  return slides;
}

/**
 * An activity's stored annotations by slide, oldest first. The component is drawn again whenever they change.
 * A student must name a slide that the class has seen. Anyone else may have them all.
 */
export function useAnnotations<Value>(
  link: Link | undefined,
  activity: string,
  slide?: string,
): BySlide<Value> {
  const topic: Topic = `annotations:${activity}${slide === undefined ? '' : `/${slide}`}`;
  useLayoutEffect(() => link?.watch(topic), [link, topic]);
  return link ? (receivedFor(link, topic).value as BySlide<Value>) : NONE;
}
