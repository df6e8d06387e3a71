/** Puts a slide's steps and lit lines as they are at `step`. */
export function showStep(slide: Element, step: number): void {
  for (const part of slide.querySelectorAll<HTMLElement>('[data-step]:not(.widget *)')) {
    part.classList.toggle('waiting', Number(part.dataset.step) > step);
    if (part.dataset.effect) part.classList.toggle('passed', Number(part.dataset.step) < step);
  }
  for (const code of slide.querySelectorAll<HTMLElement>('[data-lit]')) {
    const [first = 0, last = 0] = (code.dataset.lit ?? '').split(' ').map(Number);
    const at = String(Math.max(first, Math.min(last, step)));
    const lines = [...code.querySelectorAll<HTMLElement>('.line')];
    const lit = lines.filter((line) => line.dataset.litAt?.split(' ').includes(at));
    const singlesOut = lit.length > 0 && lit.length < lines.length;
    for (const line of lines) {
      line.classList.toggle('lit', singlesOut && lit.includes(line));
      line.classList.toggle('unlit', singlesOut && !lit.includes(line));
    }
  }
}
