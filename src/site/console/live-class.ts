import type { ReadonlySignal } from '@preact/signals';
import type { Link } from '../../client/link.ts';
import type { OpenClass } from '../../room/api/types.ts';
import type { ClassInfo, Stage } from '../../room/protocol/payloads.ts';
import type { ManifestLecture, ManifestSlide } from '../../room/manifest.ts';
import type { Remote } from './remote.ts';

export type Outline = Omit<ManifestLecture, 'secrets'>;

export interface Connection {
  link: Link;
  /** It is fetched again whenever the room comes back, since the lecture may have been edited. */
  outline: ReadonlySignal<Outline>;
  opened: OpenClass;
  remote: Remote;
}

/** A class under way, as every part of the console gets it. `link.desk` changes often, so only the parts that need it read it. */
export interface LiveClass extends Connection {
  lecture: Outline;
  info: ClassInfo;
  stage: Stage;
  slide: ManifestSlide;
  next: ManifestSlide | undefined;
}
