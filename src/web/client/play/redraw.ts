type Field = HTMLInputElement | HTMLSelectElement;

function fieldsIn(root: HTMLElement): Map<string, Field> {
  const fields = [...root.querySelectorAll<Field>('input, select')];
  return new Map(fields.map((field) => [`${field.form?.ariaLabel}/${field.name}`, field]));
}

function foldsIn(root: HTMLElement): Map<string, HTMLDetailsElement> {
  return new Map([...root.querySelectorAll('details')].map((fold) => [fold.firstChild?.textContent ?? '', fold]));
}

function copy(old: Field, field: Field, hadFocus: boolean): void {
  field.value = old.value;
  if (field instanceof HTMLSelectElement && field.selectedIndex < 0) field.selectedIndex = 0;
  if (old.validity.customError) field.setCustomValidity(old.validationMessage);
  if (hadFocus) field.focus({ preventScroll: true });
  if (hadFocus && old instanceof HTMLInputElement && field instanceof HTMLInputElement && old.selectionStart !== null)
    field.setSelectionRange(old.selectionStart, old.selectionEnd);
}

/** For a change that the user did not make here: what is typed and what is unfolded stay, and so does the caret. */
export function redrawKeepingInput(root: HTMLElement, draw: () => void): void {
  const [fields, folds, focused] = [fieldsIn(root), foldsIn(root), document.activeElement];
  draw();
  for (const [name, fold] of foldsIn(root)) fold.open = folds.get(name)?.open ?? fold.open;
  for (const [name, field] of fieldsIn(root)) {
    const old = fields.get(name);
    if (old !== undefined) copy(old, field, old === focused);
  }
  document.getElementById(focused?.id ?? '')?.focus({ preventScroll: true });
}
