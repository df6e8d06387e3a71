import type { AnnotationUpdate } from '../protocol/messages.ts';
import type { ActivityInstance } from './activity-instance.ts';

export const CLASS_CHANNELS = [
  'class',
  'stage',
  'slide',
  'seen',
  'covered',
  'removals',
  'count',
  'people',
  'desk',
] as const;

/** A piece of shared state. Everyone in an audience gets the same message about it. */
export type Channel = (typeof CLASS_CHANNELS)[number] | `${'activity' | 'projected' | 'list'}:${string}`;

/** What has changed and has yet to be sent. The class's state writes here, and so knows nothing of sockets. */
export class Changes {
  readonly channels = new Set<Channel>();
  /** People whose `Me` has changed. */
  readonly people = new Set<string>();
  /** Students who have been put out, whose sockets must close. */
  readonly putOut = new Set<string>();
  /** People whose private slice of an activity may have changed. */
  readonly slices = new Map<ActivityInstance, Set<string>>();
  /** Activities whose shared state has changed, which may change every participant's slice. */
  readonly restated = new Set<ActivityInstance>();
  /** People whose `Review` has changed. */
  readonly reviews = new Set<string>();
  /** Activities that have been revealed, which changes the review of everyone who answered. */
  readonly revealed = new Set<ActivityInstance>();
  /** Activities that have just come on stage, which some sockets have never heard of. */
  readonly staged = new Set<ActivityInstance>();
  /** Changes to annotations, oldest first. */
  readonly annotations: (AnnotationUpdate & { activity: string })[] = [];
  /** Counts changes to items and names, so that the moderator's lists are not rebuilt for a vote. */
  moderation = 0;

  mark(...channels: Channel[]): void {
    for (const channel of channels) this.channels.add(channel);
  }

  slice(instance: ActivityInstance, person: string): void {
    this.slices.set(instance, (this.slices.get(instance) ?? new Set<string>()).add(person));
  }

  moderated(): void {
    this.moderation += 1;
    this.mark('desk');
  }
}
