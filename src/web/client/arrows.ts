const STEPS = new Map([
  ['ArrowDown', 1],
  ['ArrowRight', 1],
  ['ArrowUp', -1],
  ['ArrowLeft', -1],
  ['Home', -Infinity],
  ['End', Infinity],
]);

/**
 * Makes a list of buttons one stop for Tab, with the arrow keys to move within it. `press` gets any other plain key, and
 * gives the button to go to.
 */
export function steerByArrows(
  list: HTMLElement,
  buttons: readonly HTMLElement[],
  press: (key: string) => HTMLElement | undefined = () => undefined,
): void {
  const stopAt = (stop: EventTarget | null | undefined): void => {
    for (const each of buttons) each.tabIndex = each === stop ? 0 : -1;
  };
  stopAt(buttons[0]);
  list.addEventListener('focusin', ({ target }) => buttons.some((each) => each === target) && stopAt(target));
  list.addEventListener('keydown', (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const step = STEPS.get(event.key);
    if (step === undefined && event.repeat) return;
    const from = buttons.findIndex((each) => each === event.target);
    const next =
      step === undefined ? press(event.key) : buttons[Math.min(Math.max(from + step, 0), buttons.length - 1)];
    if (next === undefined) return;
    event.preventDefault();
    next.focus();
  });
}
