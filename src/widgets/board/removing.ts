import type { PhoneProps } from 'lectern/ui';
import type board from './activity.ts';

/** What to say of an item whose removal the room has yet to confirm. Nothing for any other. */
export function removalOf(
  id: string,
  { pending, link }: Pick<PhoneProps<typeof board>, 'pending' | 'link'>,
): string | undefined {
  if (!pending.some(({ action, input }) => action === 'remove' && (input as { id: string }).id === id))
    return undefined;
  return link?.status.value === 'online' ? 'Deleting…' : 'Will be deleted when you are back online.';
}
