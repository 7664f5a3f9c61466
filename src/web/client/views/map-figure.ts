import { postForFile } from '../api';
import { h } from '../dom';
import { trouble } from './refusal';

/** A map that the service draws. The last one stays in sight until the next has come. */
export class MapFigure {
  readonly element = h('div', { class: 'map' });
  private source = '';
  private queue = Promise.resolve();

  /**
   * `signal` says that this map is no longer wanted. A request that is under way is left to finish, since giving one up
   * may cost the service a worker; those that are overtaken while they wait are never sent.
   */
  draw(route: string, input: object, alt: string, signal: AbortSignal): void {
    this.queue = this.queue.then(() => (signal.aborted ? undefined : this.fetch(route, input, alt, signal)));
  }

  private async fetch(route: string, input: object, alt: string, signal: AbortSignal): Promise<void> {
    try {
      const file = await postForFile(route, input);
      URL.revokeObjectURL(this.source);
      const href = (this.source = URL.createObjectURL(file));
      const image = h('img', { src: href, alt });
      await image.decode();
      this.element.replaceChildren(h('a', { href, target: '_blank', title: 'See it at full size' }, image));
    } catch (error) {
      if (signal.aborted) return;
      const retry = (): void => this.draw(route, input, alt, signal);
      this.element.replaceChildren(trouble('The map could not be drawn.', error, retry));
    }
  }
}
