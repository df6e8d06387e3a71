import type { ConsoleProps } from 'lectern/ui';
import type { JSX } from 'preact';
import type floor from './activity.ts';
import type { FloorView } from './activity.ts';
import './open-floor.css';

export function Picked({ picked }: Pick<FloorView, 'picked'>): JSX.Element {
  return (
    <div class="open-floor-pick" role="status">
      {picked && (
        <>
          <strong>Picked</strong>
          <p class="user-text" dir="auto">
            {picked.text}
          </p>
        </>
      )}
    </div>
  );
}

/** Picking by hand uses up the widget's step, so that the next click moves on. */
export function picker({
  act,
  goToStep,
}: Pick<ConsoleProps<typeof floor>, 'act' | 'goToStep'>): (id: string | undefined) => void {
  return async (id) => {
    const outcome = await act('pick', { id });
    if (outcome.ok) goToStep?.(id === undefined ? 0 : 1);
  };
}
