import type { Link } from '../../client/link.ts';
import type { OpenClass } from '../../room/api/types.ts';
import type { ClassInfo, Stage } from '../../room/protocol/payloads.ts';
import type { ManifestLecture, ManifestSlide } from '../../room/manifest.ts';
import type { Remote } from './remote.ts';

export type Outline = Omit<ManifestLecture, 'secrets'>;

export interface Connection {
  link: Link;
  lecture: Outline;
  opened: OpenClass;
  remote: Remote;
}

/** A class under way, as every part of the console gets it. The desk is left out, so a busy one redraws only its readers. */
export interface LiveClass extends Connection {
  info: ClassInfo;
  stage: Stage;
  slide: ManifestSlide;
  next: ManifestSlide | undefined;
}
