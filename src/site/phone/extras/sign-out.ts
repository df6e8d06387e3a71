import type { Link } from '../../../client/link.ts';
import { stored } from '../../../client/stored.ts';
import { storage } from '../../../ui/storage.ts';
import { changeReview } from './kept-reviews.ts';

/** Leaves nothing of a student in a browser that someone else will use. */
export function signOut(link: Link): void {
  const classId = link.classInfo.value?.id ?? '';
  link.close();
  for (const name of [`secret:${classId}`, `unsent:${classId}`, 'pass'])
    stored({ storage: storage('localStorage') }, name).write(undefined);
  changeReview(classId, () => undefined);
  location.reload();
}
