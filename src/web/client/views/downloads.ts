import { postForFile } from '../api';
import type { Input } from '../call';
import { announce, h, onceButton, type Child } from '../dom';
import { saveFile } from '../files';
import { section } from './card';
import { copyButton } from './copy';
import { linkRow } from './links';
import { trouble } from './refusal';

type Download = readonly [label: string, file: string, input?: Input];

const SPOILER = 'Hand players these files. The referee’s link holds the seed, and so the secrets.';
const SCENE_ADVICE =
  'The Foundry module has everything in it. A scene by itself has only walls and doors: upload its picture, and set that as its background.';
/** That of a scene. */
const PIXELS_PER_SQUARE = 100;

function maps(floor: number): Download[] {
  return [
    ['Map, SVG', 'map.svg', { floor }],
    ['Map, PNG', 'map.png', { floor }],
  ];
}

function refereesFiles(floor: number): Download[] {
  return [
    ['Page to print', 'key.html'],
    ...maps(floor),
    ['Key, Markdown', 'key.md'],
    ['Universal VTT', 'map.uvtt', { floor }],
    ['Foundry module', 'module.zip'],
    ['Foundry scene', 'scene.json', { floor }],
    ['The scene’s picture', 'map.png', { floor, tabletop: true, pixelsPerSquare: PIXELS_PER_SQUARE }],
    ['Foundry journal', 'journal.json'],
    ['Everything, zipped', 'all.zip'],
  ];
}

/** `input` made the dungeon. It is posted, since a link cannot carry a pack or tell why it failed. */
export function downloads(input: Input, floor: number, manifest: string | undefined): HTMLElement {
  const forPlayers = input.view === 'PLAYER';
  const failure = h('div');
  const buttons = (forPlayers ? maps : refereesFiles)(floor).map(([label, file, more]) => {
    const download = async (): Promise<void> => {
      if (element.ariaBusy === 'true') return;
      element.ariaBusy = 'true';
      failure.replaceChildren();
      try {
        const made = await postForFile(`/v1/dungeons/${file}`, { ...input, ...more });
        saveFile(made);
        announce(`Downloaded ${made.name}.`);
      } catch (error) {
        failure.replaceChildren(trouble(`${label}: the file could not be made.`, error, () => void download()));
      }
      element.ariaBusy = null;
    };
    const element = onceButton(label, () => void download(), { class: 'plain download' });
    return element;
  });
  // Foundry can follow the link only if the service has a public address.
  const link: Child = !forPlayers && manifest?.startsWith('http') && copyButton('Copy the link for Foundry', manifest);
  const advice = h('p', { class: 'aside' }, forPlayers ? SPOILER : SCENE_ADVICE);
  const element = section('Downloads', linkRow(...buttons, link), failure, advice);
  element.className = 'downloads';
  return element;
}
