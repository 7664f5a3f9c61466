const IRREGULAR = new Map([
  ['hooves', 'hoof'],
  ['feet', 'foot'],
  ['teeth', 'tooth'],
  ['knives', 'knife'],
  ['staves', 'staff'],
]);
const SAME_ATTACK = new Map([
  ['stinger', 'sting'],
  ['stung', 'sting'],
  ['bitten', 'bite'],
  ['tooth', 'bite'],
  ['fang', 'bite'],
  ['touched', 'touch'],
  ['headbutt', 'butt'],
  ['wpn', 'weapon'],
]);

export function singular(name: string): string {
  return name.replace(
    /(?<![a-z])[a-z]+$/,
    (word) => IRREGULAR.get(word) ?? word.replace(/(?<=ch|sh|ss)es$|(?<=..[^su])s$/, ''),
  );
}

/** The words of a text, each in the form by which an attack is known: `hooves` is `hoof`, and `stinger` is `sting`. */
export function stemsOf(text: string): string[] {
  const words = text.toLowerCase().match(/\p{L}{3,}/gu) ?? [];
  return words.map(singular).map((word) => SAME_ATTACK.get(word) ?? word);
}

export const BODY_PART =
  /\b(?:bite|claw|paw|talon|horn|hoo[fv]|tail|tusk|beak|sting|fist|tentacle|kick|butt|gore|slam)/i;
export const WEAPON = /\b(?:weapons?|wpn)\b/i;
