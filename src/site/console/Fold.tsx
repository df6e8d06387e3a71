import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';

interface Props {
  title: string;
  startsOpen?: boolean;
  children: ComponentChildren;
}

/** A card that opens. While it is shut its content is not drawn, so it loads and watches nothing. */
export function Fold({ title, startsOpen = false, children }: Props): JSX.Element {
  const [open, setOpen] = useState(startsOpen);
  return (
    <details
      class="card console-fold"
      open={open}
      onToggle={({ currentTarget }) => setOpen(currentTarget.open)}
    >
      <summary class="disclosure console-opener">{title}</summary>
      {open && <div class="stack">{children}</div>}
    </details>
  );
}
