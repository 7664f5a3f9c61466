import {
  type APIActionRowComponent,
  type APIButtonComponentWithCustomId,
  type APIStringSelectComponent,
  ButtonStyle,
  ComponentType,
} from 'discord-api-types/v10';
import { counted } from '../core/words';
import type { CardChoice } from './card';
import { packed } from './packed';
import { clipped, oneLine } from './plain';

/** Discord refuses a message that is past any of these. */
const MOST = { rows: 5, buttons: 5, options: 25, label: 80, placeholder: 150 };
/** More than this is a wall of buttons on a phone. */
const BUTTON_ROWS = 2;
const OTHERS = 'More';

export type DiscordRow = APIActionRowComponent<APIButtonComponentWithCustomId | APIStringSelectComponent>;

interface Menu {
  readonly names: readonly string[];
  readonly choices: readonly CardChoice[];
}

/** Choices as buttons and menus. A button's `custom_id` and an option's `value` are the choice's key. */
export function componentsOf(choices: readonly CardChoice[]): { components: DiscordRow[]; content?: string } {
  const { buttons, menus } = arranged(choices);
  const rows = runsOf(buttons, MOST.buttons).map((run) => run.map((each) => buttonOf(each, each === choices[0])));
  const unshown = menus.slice(MOST.rows - rows.length).flatMap((menu) => menu.choices).length;
  return {
    components: [...rows, ...menus.map((menu, index) => [selectOf(menu, index)])]
      .slice(0, MOST.rows)
      .map((components) => ({ type: ComponentType.ActionRow, components })),
    ...(unshown > 0 && { content: `There is no room here for ${counted(unshown, 'more choice')}.` }),
  };
}

/** Where rows are short, menus are shared, and then buttons give way. */
function arranged(choices: readonly CardChoice[]): { buttons: CardChoice[]; menus: Menu[] } {
  const loose = choices.filter(({ menu }) => menu === undefined);
  for (let buttonRows = BUTTON_ROWS; ; buttonRows--) {
    const buttons = loose.slice(0, buttonRows * MOST.buttons);
    const room = MOST.rows - Math.ceil(buttons.length / MOST.buttons);
    const apart = menusOf(choices.filter((each) => !buttons.includes(each)));
    const menus = apart.length <= room ? apart : shared(apart);
    if (menus.length <= room || buttonRows === 1) return { buttons, menus };
  }
}

function runsOf<T>(items: readonly T[], length: number): T[][] {
  return packed(items, () => 1, length, 0);
}

function menusOf(choices: readonly CardChoice[]): Menu[] {
  return [...new Set(choices.map(({ menu }) => menu))].flatMap((name) => {
    const own = choices.filter(({ menu }) => menu === name);
    return runsOf(own, MOST.options).map((run) => ({ names: [name ?? OTHERS], choices: run }));
  });
}

function shared(menus: readonly Menu[]): Menu[] {
  return packed(menus, ({ choices }) => choices.length, MOST.options, 0).map((run) => ({
    names: run.flatMap(({ names }) => names),
    choices: run.flatMap(({ choices }) => choices),
  }));
}

function labelOf({ label }: CardChoice): string {
  return clipped(oneLine(label), MOST.label);
}

function buttonOf(choice: CardChoice, isFirst: boolean): APIButtonComponentWithCustomId {
  const style = isFirst ? ButtonStyle.Primary : ButtonStyle.Secondary;
  return { type: ComponentType.Button, style, label: labelOf(choice), custom_id: choice.key };
}

function selectOf({ names, choices }: Menu, index: number): APIStringSelectComponent {
  return {
    type: ComponentType.StringSelect,
    custom_id: `choices-${index + 1}`,
    placeholder: `${clipped(oneLine(names.join(', ')), MOST.placeholder - 1)}…`,
    options: choices.map((choice) => ({ label: labelOf(choice), value: choice.key })),
  };
}
