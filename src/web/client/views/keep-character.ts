import { announce, onceButton } from '../dom';
import { keepCharacter, keptCharacters, type KeptCharacter } from '../kept/characters';

export function keepButton(character: KeptCharacter): HTMLElement {
  const { name } = character;
  const hasNamesake = keptCharacters().some((each) => each.name === name);
  const element = onceButton(hasNamesake ? `Keep, in place of the ${name} that you have` : 'Keep for Play', () => {
    keepCharacter(character);
    element.textContent = 'Kept';
    element.ariaDisabled = 'true';
    announce(`${name} is kept, for Play and Fight.`);
  });
  return element;
}
