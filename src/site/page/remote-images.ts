/** Pictures from other sites wait behind links, since loading one tells that site who is reading. */

/** Puts a picture in place of its link, once it has come. One that cannot be had stays a link. */
export function loadRemote(holder: Element): void {
  const waiting = holder.querySelector('template')?.content.firstElementChild;
  if (!waiting || holder.hasAttribute('aria-busy')) return;
  holder.setAttribute('aria-busy', 'true');
  const image = document.importNode(waiting, true) as HTMLImageElement;
  image.onload = () => {
    const backdrop = holder.closest<HTMLElement>('.slide-pictures > div');
    if (backdrop) {
      backdrop.style.backgroundImage = `url(${JSON.stringify(image.src)})`;
      image.className = 'visually-hidden';
    }
    if (holder.hasAttribute('data-step')) holder.replaceChildren(image);
    else holder.replaceWith(image);
  };
  image.onerror = () => {
    holder.querySelector('template')?.remove();
    holder.lastElementChild?.append(': it could not be loaded');
  };
  void image
    .decode()
    .catch(() => undefined)
    .finally(() => holder.removeAttribute('aria-busy'));
}
