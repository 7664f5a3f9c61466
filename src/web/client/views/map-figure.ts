import { postForFile } from '../api';
import { h } from '../dom';
import { trouble } from './refusal';

/** A map that the service draws. The last one stays in sight until the next has come. */
export class MapFigure {
  readonly element = h('div', { class: 'map' });
  private source = '';

  async draw(route: string, input: object, alt: string, signal: AbortSignal): Promise<void> {
    try {
      const file = await postForFile(route, input, signal);
      URL.revokeObjectURL(this.source);
      const href = (this.source = URL.createObjectURL(file));
      const image = h('img', { src: href, alt });
      await image.decode();
      signal.throwIfAborted();
      this.element.replaceChildren(h('a', { href, target: '_blank', title: 'See it at full size' }, image));
    } catch (error) {
      if (signal.aborted) return;
      const retry = (): void => void this.draw(route, input, alt, signal);
      this.element.replaceChildren(trouble('The map could not be drawn.', error, retry));
    }
  }
}
