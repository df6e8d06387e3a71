/** Paper cannot scroll. So this notes the least width of each table and display in ems, and print.css shrinks those that need it. */
export function fitToPaper(): void {
  const boxes = [
    ...document.querySelectorAll<HTMLElement>('.table:has(> table), .maths:has(> .tml-display)'),
  ];
  for (const box of boxes) {
    box.classList.remove('fits-paper');
    box.style.width = '0';
  }
  const ems = boxes.map(
    (box) => box.scrollWidth / parseFloat(getComputedStyle(box.firstElementChild ?? box).fontSize),
  );
  for (const [index, box] of boxes.entries()) {
    box.style.width = '';
    box.style.setProperty('--ems', String((ems[index] ?? 0) + 1));
    box.classList.add('fits-paper');
  }
}
