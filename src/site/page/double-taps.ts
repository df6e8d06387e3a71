/** A thumb taps twice, and the second tap lands on whatever the first one has put there. */

export const DOUBLE_TAP_MS = 500;
const THUMB_PIXELS = 30;

const CONTROLS = 'a, button, label, summary, [type=checkbox]';
/** Pressing one of these again means "again", as with Next. On any other control it would undo or resend. */
const REPEATABLE = ':is([type=button], button:not(form *)):not([aria-pressed], [aria-expanded], [data-once])';

/** Without numbers, since a button that counts its presses is still the same button. */
const nameOf = (control: Element): string =>
  `${control.getAttribute('aria-label')} ${control.textContent}`.replace(/\d/g, '');

/** Makes a double tap or click count once, on every control of the page. The keyboard is left alone. */
export function ignoreSecondTaps(): void {
  let byTouch = false;
  let pressed = false;
  let first: { click: MouseEvent; control: Element; name: string } | undefined;

  function isSecondTap(click: MouseEvent, control: Element): boolean {
    if (!first || click.timeStamp - first.click.timeStamp > DOUBLE_TAP_MS) return false;
    const moved = Math.hypot(click.clientX - first.click.clientX, click.clientY - first.click.clientY);
    // A mouse's clicks are counted by the system. An iPhone does not count taps.
    const isDouble = byTouch ? moved < THUMB_PIXELS : click.detail > 1;
    if (control === first.control) {
      return isDouble && !(control.matches(REPEATABLE) && nameOf(control) === first.name);
    }
    // A quick tap on a neighbour is meant, as long as the first control is still where it was.
    if (first.control.contains(document.elementFromPoint(first.click.clientX, first.click.clientY)))
      return false;
    return isDouble || (moved === 0 && control.matches('button'));
  }

  function onPress({ pointerType }: PointerEvent): void {
    pressed = true;
    byTouch = pointerType !== 'mouse';
  }

  function onClick(click: MouseEvent): void {
    // A label passes its click on to its input, which is no second press.
    if (!pressed || click.detail === 0) return;
    pressed = false;
    const control = (click.target as Element).closest(CONTROLS);
    if (control && isSecondTap(click, control)) {
      click.preventDefault();
      click.stopImmediatePropagation();
    } else first = control ? { click, control, name: nameOf(control) } : undefined;
  }

  addEventListener('pointerdown', onPress, true);
  addEventListener('click', onClick, true);
  addEventListener('beforeinput', () => (first = undefined), true);
}
