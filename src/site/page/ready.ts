/** What a page logs once it is whole, for the commands that print and measure it. */
export const READY_TO_PRINT = 'Lectern: ready to print';

function nextFrame(): Promise<void> {
  return new Promise((framed) => requestAnimationFrame(() => setTimeout(framed)));
}

export async function markReadyToPrint(drawn: Promise<unknown>, lastly?: () => void): Promise<void> {
  await drawn;
  // A frame lets the widgets' effects run, and the layout ask for its fonts.
  await nextFrame();
  const images = [...document.images].map((image) => Object.assign(image, { loading: 'eager' }).decode());
  await Promise.allSettled([document.fonts.ready, ...images]);
  lastly?.();
  // Widgets fit themselves to any room that this has given them.
  await nextFrame();
  console.debug(READY_TO_PRINT);
}
