import type { ActivityInstance } from './activity-instance.ts';

/** Something that many sockets are told about in the same words. */
export type Channel =
  'class' | 'stage' | 'slide' | 'seen' | 'count' | 'people' | 'desk' | `activity:${string}`;

/** What has changed and has yet to be told. Rules write here, and know nothing of sockets. */
export class Changes {
  readonly channels = new Set<Channel>();
  /** People whose `Me` has changed. */
  readonly people = new Set<string>();
  /** People whose private slice of an activity may have changed. */
  readonly slices = new Map<ActivityInstance, Set<string>>();
  /** Activities whose shared state has changed, which may change every participant's slice. */
  readonly restated = new Set<ActivityInstance>();
  /** Activities that have just come on stage, which some sockets have never heard of. */
  readonly staged = new Set<ActivityInstance>();
  /** Counts changes to items and names, so that the desk's lists are not rebuilt for a vote. */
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
