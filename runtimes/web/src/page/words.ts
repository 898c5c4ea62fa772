import type { Board, Deed, State } from '../index.js';
import type { Advice } from './adviser.js';

export const isTouchScreen = () => matchMedia('(pointer: coarse)').matches;

export function counted(moves: number): string {
  return moves === 1 ? '1 move' : `${moves} moves`;
}

export function endingOf(moves: number): string {
  return moves === 0 ? 'Won without a move!' : `Won in ${counted(moves)}!`;
}

export function comparisonOf(moves: number, best: Advice | undefined): string {
  if (typeof best !== 'object' || moves === 0) return '';
  return moves <= best.moves ? 'That is the fewest possible.' : `The fewest is ${best.moves}.`;
}

export function finaleOf(wins: number, levels: number): string {
  if (wins < levels) return `You have won ${wins} of ${levels} ${levels === 1 ? 'level' : 'levels'}.`;
  return levels === 1 ? 'Thank you for playing.' : `You have won all ${levels} levels. Thank you for playing.`;
}

function walkWords(board: Board, state: State, to: number): string {
  const { plates } = board.tables;
  const plateOn = (place: number) => plates.find((_, plate) => board.hasPlate(state, place, plate));
  const [reached, left] = [to, state.place].map(plateOn);
  const carrier = board.carrierOf(state, to);
  if (board.hasGoal(state, to)) return 'Walk to the goal.';
  if (reached) return `Walk to the ${reached.id}.`;
  if (left) return `Step off the ${left.id}.`;
  if (carrier !== undefined && carrier !== board.carrierOf(state))
    return `Walk onto the ${board.tables.parts[carrier].id ?? ''}.`;
  return 'Walk to the ring.';
}

export function wordsFor(board: Board, state: State, deed: Deed): string {
  if (deed.kind === 'walk') return walkWords(board, state, deed.to);
  if (deed.kind === 'view') {
    const way = ['', 'a quarter to the right', 'half round', 'a quarter to the left'][
      (deed.turn - board.viewOf(state) + 4) % 4
    ];
    return `Drag the sky to turn the level ${way}.`;
  }
  const verb = board.carrierOf(state) === board.partOf(deed.id) ? 'Ride' : 'Drag';
  // The arrow cannot show that gears go round more than once.
  const notches = Math.abs(deed.notches);
  return `${verb} the ${deed.id} along the arrow${notches > 3 ? `, by ${notches} notches` : ''}.`;
}
