import type { Player } from '../index.js';
import type { PageLevel } from './contents.js';

/** Tells a site's own scripts. They may listen on the document or on the window. */
export function announce(what: string, detail: object): void {
  document.dispatchEvent(new CustomEvent(`sightline-${what}`, { detail, bubbles: true }));
}

export function announceLevel(player: Player, { file }: PageLevel): void {
  Object.assign(window, { sightline: player });
  player.on('arrived', ({ id, kind, values, node }) => {
    announce('arrived', { id, kind, values, node, file });
  });
  announce('opened', { player, file });
}
