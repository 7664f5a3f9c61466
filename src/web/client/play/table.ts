import { capitalized } from '../../../core/words';
import { elsewhere } from '../address';
import { post } from '../api';
import { announce, button, byId, h, type Child } from '../dom';
import { packInUse } from '../kept/pack';
import { rulesetName } from '../rules';
import type { Visit } from '../screen';
import { present } from '../stage';
import { folded, heading } from '../views/card';
import { link, linkRow } from '../views/links';
import { MapFigure } from '../views/map-figure';
import { trouble } from '../views/refusal';
import { choiceSections } from './choices';
import { actForm } from './act';
import type { Choice, Game, Play } from './game';
import { listenForKeys, numberChoicesAt } from './keys';
import { isGivingOrders, ordersOnOffer } from './orders';
import { withKeptPack } from './pack';
import { foes, partyPanel, vitals } from './party';
import { redrawKeepingInput } from './redraw';
import { refereePanel } from './referee';
import { describe, entryOf, keepGame, savedGame, saveToFile, storedNameOf, type Entry, type Save } from './saves';
import { earlier, latest } from './story';

const PHASE_NAMES = {
  TOWN: 'Town',
  EXPLORING: 'Exploring',
  ENCOUNTER: 'Encounter',
  BATTLE: 'Battle',
  ENDED: 'The end',
};

/** One game in play: it draws what the service says, sends what is chosen, and keeps each step. */
export class Table {
  private readonly element = h('article', { class: 'game' });
  private readonly notes = h('div', { class: 'notes' });
  private readonly opened = new Set<string>();
  private map = new MapFigure();
  private mapping = new AbortController();
  private following = new AbortController();
  private orders: readonly Choice[] = [];
  private hasPack = false;
  /** Never stored, so that a game always opens on the players' view. */
  private forReferee = false;

  constructor(
    private readonly id: string,
    private save: Save,
    private game: Game,
    private readonly visit: Visit,
    private readonly left: AbortSignal,
  ) {}

  open(): void {
    this.draw();
    listenForKeys(this.element, this.left);
    present(this.game.state.dungeon.name, this.game.players.text, this.element);
    // Whoever has come by the tabs may be passing through.
    if (document.activeElement?.closest('.masthead') === null) this.focus(isGivingOrders(this.game));
  }

  /** Another tab has changed what is stored under `name`, or everything. */
  follow(name: string | undefined): void {
    if (name === undefined || name === storedNameOf(this.id)) void this.catchUp();
    // The referee's panel offers the pack only while there is one.
    else if (this.forReferee && this.hasPack !== (packInUse() !== undefined)) this.redraw();
  }

  /** No step is taken meanwhile, since it would undo the other tab's. */
  private async catchUp(): Promise<void> {
    this.following.abort();
    const save = savedGame(this.id);
    if (save === undefined) return this.visit.again();
    const { signal } = (this.following = new AbortController());
    this.element.ariaBusy = 'true';
    const game = await describe(save.state, signal).catch(() => undefined);
    if (signal.aborted || this.left.aborted) return;
    if (game === undefined) return this.visit.again();
    [this.save, this.game] = [save, game];
    this.element.ariaBusy = 'false';
    this.redraw();
    announce(game.players.text);
  }

  private redraw(): void {
    const hadFocus = this.element.contains(document.activeElement);
    redrawKeepingInput(this.element, () => this.draw());
    if (hadFocus && !this.element.contains(document.activeElement)) this.focus(isGivingOrders(this.game));
  }

  private readonly play: Play = (command, label) =>
    void this.advance(command.kind === 'ORDER', async () => {
      const { result } = await post<{ result: Game }>('/v1/games/play', { game: this.game.state, command });
      return [result, entryOf(result, label)];
    });

  private readonly updatePack = (): void =>
    void this.advance(false, async () => {
      const game = await withKeptPack(this.game.state);
      return [game, { events: [], secrets: ['The game now has your pack as it stands.'] }];
    });

  /** One step at a time. It is kept even if the page has gone on to another tab meanwhile. */
  private async advance(isOrder: boolean, step: () => Promise<readonly [Game, Entry]>): Promise<void> {
    if (this.element.ariaBusy === 'true') return;
    this.element.ariaBusy = 'true';
    try {
      const [game, entry] = await step();
      this.following.abort();
      this.game = game;
      this.save = keepGame(this.id, game, [...this.save.story, entry]);
      if (this.left.aborted) return;
      this.draw();
      announce([...entry.events.map(({ text }) => text), game.players.text].join(' '));
      this.focus(isOrder);
    } catch (error) {
      const note = trouble('Nothing has happened.', error, () => void this.advance(isOrder, step));
      this.notes.replaceChildren(note);
      note.focus();
    } finally {
      this.element.ariaBusy = 'false';
    }
  }

  /** On the first choice, or on what has happened if there is so much of it that no choice is in sight. */
  private focus(isOrder = false): void {
    const [told, next] = [byId('latest'), isOrder ? this.element.querySelector<HTMLElement>('#orders button') : null];
    const choice = next ?? this.element.querySelector<HTMLElement>('.choices button, .again a');
    numberChoicesAt(this.element, choice);
    const fits = (top: Element): boolean =>
      choice !== null && choice.getBoundingClientRect().bottom - top.getBoundingClientRect().top < innerHeight - 60;
    const top = [this.element, byId('scene'), told].find(fits);
    const isInSight = (each: Element | null): boolean =>
      each !== null && each.getBoundingClientRect().top > 10 && each.getBoundingClientRect().top < innerHeight - 160;
    if (top === undefined && next !== null && isGivingOrders(this.game)) return next.focus();
    if (!isInSight(told) || !isInSight(choice)) (top ?? told).scrollIntoView();
    (top === undefined ? told : choice)?.focus({ preventScroll: true });
  }

  private toolbar(): HTMLElement {
    const { dungeon, ruleset } = this.game.state;
    const toggle = (): void => {
      this.forReferee = !this.forReferee;
      // The referee's map must not stay in sight while the players' is fetched.
      this.map = new MapFigure();
      this.draw();
      byId('referee').focus();
    };
    return h(
      'div',
      { class: 'toolbar' },
      h('p', {}, h('b', {}, dungeon.name), ' ', h('small', {}, rulesetName(ruleset))),
      linkRow(
        button('Referee’s view', toggle, {
          id: 'referee',
          class: 'plain danger',
          'aria-pressed': String(this.forReferee),
        }),
        button('Save to a file', () => saveToFile(this.save), { class: 'plain' }),
        this.lobbyLink('All games'),
      ),
    );
  }

  private lobbyLink(label: string): HTMLElement {
    return link(label, elsewhere(this.visit.address, 'play', { game: 'new' }));
  }

  private scene(): HTMLElement {
    const { game, forReferee, play } = this;
    const { phase, players } = game;
    const subtitle = phase === 'TOWN' ? players.time : `${players.time} · ${capitalized(players.light)}`;
    const header = heading({ title: players.title, subtitle });
    header.append(h('span', { class: 'phase' }, PHASE_NAMES[phase]));
    const ending = h('div', { class: 'again' }, linkRow(this.lobbyLink('Start another game')));
    return h(
      'div',
      { id: 'scene', class: 'sheet' },
      header,
      earlier(this.save.story, forReferee),
      latest(this.save.story, players.text, forReferee),
      foes(game),
      vitals(game),
      this.notes,
      ...choiceSections(game, this.orders, play),
      phase === 'ENDED' ? ending : actForm(game, play),
      forReferee && refereePanel(game, play, this.updatePack),
    );
  }

  private exits(): Child {
    const lines = this.game.players.exits.map(({ text }) => h('li', {}, text));
    const details = folded('Ways out', h('ul', { class: 'exits' }, ...lines));
    details.open = true;
    return lines.length > 0 && details;
  }

  private draw(): void {
    const { game, forReferee } = this;
    this.notes.replaceChildren();
    this.orders = ordersOnOffer(game, this.orders);
    this.hasPack = packInUse() !== undefined;
    this.element.dataset.phase = game.phase;
    const side = h('div', { class: 'sheet side' }, this.map.element, partyPanel(game, this.opened), this.exits());
    this.element.replaceChildren(this.toolbar(), this.scene(), side);
    numberChoicesAt(this.element, this.element.querySelector(isGivingOrders(game) ? '#orders' : '.choices'));
    this.mapping.abort();
    this.mapping = new AbortController();
    const input = { game: game.state, view: forReferee ? 'REFEREE' : 'PLAYER' };
    const alt = forReferee ? 'The referee’s map of the whole floor.' : 'The map of what the party has seen.';
    this.map.draw('/v1/games/map.svg', input, alt, this.mapping.signal);
  }
}
