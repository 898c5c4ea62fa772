import type { Margins, Player } from '../index.js';
import type { Session } from './session.js';
import { counted } from './words.js';

export function elementNamed(id: string): HTMLElement {
  const element = document.getElementById(id);
  if (!element) throw new Error(`The page has no #${id}.`);
  return element;
}

// Names and hints come from a level file, so they go in as text and in no other way.
export function write(id: string, text: string): void {
  const element = elementNamed(id);
  if (element.textContent === text) return;
  element.textContent = text;
  element.scrollTop = 0;
}

/** Only a text that has to be scrolled takes the pointer from the level. */
function writeLong(id: string, text: string): void {
  const element = elementNamed(id);
  write(id, text);
  const scrolls = element.scrollHeight > element.clientHeight;
  element.classList.toggle('scrolls', scrolls);
  element.tabIndex = scrolls ? 0 : -1;
}

function isDark(color: string): boolean {
  const [red, green, blue] = [1, 3, 5].map((digit) => parseInt(color.slice(digit, digit + 2), 16));
  return 0.3 * red + 0.59 * green + 0.11 * blue < 140;
}

export function setPressed(id: string, isPressed: boolean): void {
  elementNamed(id).setAttribute('aria-pressed', String(isPressed));
}

/** In place of the game. */
export function showProblem(text: string): void {
  write('problem', text);
  document.body.dataset.phase = 'problem';
}

export function showLoading(): void {
  document.body.dataset.phase = 'loading';
}

/** Adds what a project has beyond a lone level. */
export function showGame(name: string): void {
  for (const id of ['menu-title', 'finale-title']) write(id, name);
  document.body.classList.add('game');
}

/** Names the level that has a problem, and offers a way past it. */
export function showSkip(headline: string, action: string): void {
  write('trouble-title', headline);
  write('skip', action);
  elementNamed('skip').focus();
}

export function showFinale(detail: string): void {
  write('finale-detail', detail);
  document.body.dataset.phase = 'ended';
  elementNamed('finale-menu').focus();
}

export function showLevel(player: Player, title: string, position: string): void {
  const { walking, views } = player.game.tables;
  const [top, horizon] = player.skyColors;
  const bottom = player.airColor ?? horizon;
  write('title', title);
  write('level', position);
  elementNamed('top').classList.toggle('night', isDark(top));
  elementNamed('bottom').classList.toggle('night', isDark(bottom));
  elementNamed('bottom').classList.toggle('in-air', player.airColor !== undefined);
  document.body.style.background = bottom;
  document.body.style.setProperty('--haze', `${bottom}e6`);
  document.body.classList.toggle('walks', walking === 'free');
  document.body.classList.toggle('turns', views.length > 1);
}

export function showStatus(session: Session): void {
  const { player, status, wantsHint } = session;
  const stages = player.hints.length;
  document.body.dataset.phase = status.ending ? 'won' : 'playing';
  write('stage', stages > 1 ? `Stage ${Math.min(player.shown.stage + 1, stages)} of ${stages}` : '');
  write('moves', counted(player.moves));
  writeLong('message', status.message);
  write('headline', status.ending?.headline ?? '');
  writeLong('detail', status.ending?.detail ?? '');
  elementNamed('undo').toggleAttribute('disabled', !player.canUndo);
  for (const id of ['hint', 'left', 'right']) elementNamed(id).toggleAttribute('disabled', player.game.isWon);
  setPressed('hint', wantsHint);
}

function heightOf(hint: string): number {
  const message = elementNamed('message');
  const trial = message.cloneNode() as HTMLElement;
  Object.assign(trial, { textContent: hint, className: '', ariaLive: 'off' });
  message.after(trial);
  const height = trial.offsetHeight;
  trial.remove();
  return height;
}

/** What the style sheet leaves for the level. It suits the tallest hint, so that the level stays still. */
export function marginsFor(hints: readonly string[]): Margins {
  document.body.style.setProperty('--tallest-hint', `${Math.max(...hints.map(heightOf))}px`);
  const { top, left, right, bottom } = elementNamed('room').getBoundingClientRect();
  return { top, left, right: innerWidth - right, bottom: innerHeight - bottom };
}
