import type { Act, ServerMessage } from '../../../src/room/protocol/messages.ts';
import { OPTIONS } from '../course.ts';

/** A running tally in Lectern's words, so that one client suits every server. It checks nothing. */
export class Ballot {
  #round = 1;
  #total = 0;
  #options = OPTIONS.map((text) => ({ text, count: 0 }));

  /** Counts a vote, and gives its option. */
  cast({ input }: Act): number {
    const { option } = input as { option: number };
    const chosen = this.#options[option];
    if (chosen) chosen.count += 1;
    this.#total += 1;
    return option;
  }

  reset(): void {
    this.#round += 1;
    this.#total = 0;
    for (const option of this.#options) option.count = 0;
  }

  view(): ServerMessage {
    const view = { open: true, total: this.#total, options: this.#options };
    return { type: 'view', activity: 'vote', round: this.#round, wording: '', view };
  }

  welcome(): ServerMessage[] {
    return [this.view(), { type: 'welcome', now: Date.now() }];
  }
}
