/** What a page logs once it is whole, for the commands that print and measure it. */
export const READY_TO_PRINT = 'Lectern: ready to print';

/** `lectern check` sends this to such a deck, with its questions' views by id. It draws them, and is ready again. */
export const REVEAL_EVENT = 'lectern:reveal';

const FRAME_TIMEOUT_MS = 3000;
const FRAME_DRAWS_IN_MS = 300;

function drawnIn(frame: HTMLIFrameElement): Promise<unknown> {
  return new Promise((drawn) => {
    frame.addEventListener('load', () => setTimeout(drawn, FRAME_DRAWS_IN_MS));
    setTimeout(drawn, FRAME_TIMEOUT_MS);
  });
}

function nextFrame(): Promise<void> {
  return new Promise((framed) => requestAnimationFrame(() => setTimeout(framed)));
}

export async function markReadyToPrint(drawn: Promise<unknown>, lastly?: () => void): Promise<void> {
  await drawn;
  // A frame lets the widgets' effects run, and the layout ask for its fonts.
  await nextFrame();
  const images = [...document.images].map((image) => Object.assign(image, { loading: 'eager' }).decode());
  await Promise.allSettled([
    document.fonts.ready,
    ...images,
    ...[...document.querySelectorAll('iframe')].map(drawnIn),
  ]);
  lastly?.();
  // Widgets fit themselves to any room that this has given them.
  await nextFrame();
  console.debug(READY_TO_PRINT);
}
