import { elementNamed, write } from './panel.js';
import type { Progress } from './progress.js';

const words = { won: 'Won', open: '', locked: 'Locked', broken: 'Cannot be played' };

/** For testers. */
const opensAll = () => location.hash === '#all';

/** The list of a game's levels. */
export class Menu {
  private readonly dialog = elementNamed('menu') as HTMLDialogElement;
  private readonly list = elementNamed('levels');
  /** Made when they are first shown, since there may be a thousand. */
  private cards: HTMLElement[] = [];

  constructor(
    private readonly names: readonly string[],
    private readonly progress: Progress,
    private readonly choose: (index: number) => void,
  ) {
    this.list.addEventListener('keydown', this.steer);
  }

  get isOpen(): boolean {
    return this.dialog.open;
  }

  show(current: number | undefined): void {
    const { names, progress } = this;
    if (this.cards.length === 0) this.cards = names.map((name, index) => this.addCard(name, index));
    for (const [index, card] of this.cards.entries()) this.mark(card, index, index === current);
    write('tally', `${progress.wins} of ${names.length} won`);
    elementNamed('unsaved').hidden = progress.isSaved;
    this.dialog.style.setProperty('--share', `${(100 * progress.wins) / names.length}%`);
    if (!this.isOpen) this.dialog.showModal();
    this.focus(current ?? 0);
    this.cards[current ?? 0].scrollIntoView({ block: 'center' });
  }

  close(): void {
    this.dialog.close();
  }

  private addCard(name: string, index: number): HTMLElement {
    const item = (elementNamed('card') as HTMLTemplateElement).content.children[0].cloneNode(true) as HTMLElement;
    const [card] = item.getElementsByTagName('button');
    card.getElementsByClassName('number')[0].textContent = String(index + 1);
    card.getElementsByClassName('name')[0].textContent = card.title = name;
    card.addEventListener('click', () => {
      if (card.dataset.state === 'locked') return;
      this.close();
      this.choose(index);
    });
    this.list.append(item);
    return card;
  }

  private stateOf(index: number): keyof typeof words {
    if (this.progress.isBroken(index)) return 'broken';
    if (this.progress.isWon(index)) return 'won';
    return opensAll() || this.progress.isOpen(index) ? 'open' : 'locked';
  }

  private mark(card: HTMLElement, index: number, isCurrent: boolean): void {
    const state = this.stateOf(index);
    card.dataset.state = state;
    // Not disabled outright, so that the arrows can still pass over it.
    card.setAttribute('aria-disabled', String(state === 'locked'));
    card.setAttribute('aria-current', String(isCurrent));
    card.getElementsByClassName('state')[0].textContent = words[state] || (isCurrent ? 'In play' : '');
  }

  /** The whole list is one stop for Tab. */
  private focus(index: number): void {
    for (const card of this.list.querySelectorAll<HTMLElement>('[tabindex="0"]')) card.tabIndex = -1;
    this.cards[index].tabIndex = 0;
    this.cards[index].focus();
  }

  private readonly steer = (event: KeyboardEvent) => {
    const { cards } = this;
    const columns = cards.filter((card) => card.offsetTop === cards[0].offsetTop).length;
    const steps: Partial<Record<string, number>> = {
      ArrowLeft: -1,
      ArrowRight: 1,
      ArrowUp: -columns,
      ArrowDown: columns,
      PageUp: -4 * columns,
      PageDown: 4 * columns,
      Home: -cards.length,
      End: cards.length,
    };
    const step = steps[event.key];
    if (step === undefined || event.altKey) return;
    event.preventDefault();
    this.focus(Math.max(0, Math.min(cards.indexOf(event.target as HTMLElement) + step, cards.length - 1)));
  };
}
