import type { License } from '../rules/model/license';
import { OPEN_GAME_LICENSE } from './bx/open-game-license';

const MIT_TEXT = `MIT License

Copyright (c) 2026 The Tenfoot authors

Permission is hereby granted, free of charge, to any person obtaining a copy
of this software and associated documentation files (the "Software"), to deal
in the Software without restriction, including without limitation the rights
to use, copy, modify, merge, publish, distribute, sublicense, and/or sell
copies of the Software, and to permit persons to whom the Software is
furnished to do so, subject to the following conditions:

The above copyright notice and this permission notice shall be included in all
copies or substantial portions of the Software.

THE SOFTWARE IS PROVIDED "AS IS", WITHOUT WARRANTY OF ANY KIND, EXPRESS OR
IMPLIED, INCLUDING BUT NOT LIMITED TO THE WARRANTIES OF MERCHANTABILITY,
FITNESS FOR A PARTICULAR PURPOSE AND NONINFRINGEMENT. IN NO EVENT SHALL THE
AUTHORS OR COPYRIGHT HOLDERS BE LIABLE FOR ANY CLAIM, DAMAGES OR OTHER
LIABILITY, WHETHER IN AN ACTION OF CONTRACT, TORT OR OTHERWISE, ARISING FROM,
OUT OF OR IN CONNECTION WITH THE SOFTWARE OR THE USE OR OTHER DEALINGS IN THE
SOFTWARE.
`;

export const MIT: License = {
  name: 'MIT License',
  covers: 'Tenfoot’s code, documentation and wording, apart from the Open Game Content.',
  notice: 'Tenfoot is an independent work. No publisher has endorsed it.',
  file: 'LICENSE',
  fullText: MIT_TEXT,
};

export const OGL: License = {
  name: 'Open Game License 1.0a',
  covers:
    'The game statistics, rules and descriptions of the BX ruleset: the folder src/rulesets/bx, its compiled form, and that content wherever the service returns it.',
  notice:
    'That content is Open Game Content, and may be Used only under and in terms of the Open Game License 1.0a. These are not Open Game Content: the text of the license; the product and publisher names in its section 15; and the names Carrion Crawler, Displacer Beast, Doppleganger, Gray Ooze, Yellow Mold, Normal Man, Caveman, Giant Ant, Antelope and NPC Party.',
  file: 'licenses/OGL-1.0a.txt',
  fullText: OPEN_GAME_LICENSE,
};

export const LICENSES: readonly License[] = [MIT, OGL];
