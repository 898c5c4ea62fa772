import { Campaign } from './campaign.js';
import { gameName, pageLevels } from './contents.js';
import { Host } from './host.js';
import { elementNamed, setPressed, showProblem } from './panel.js';

const canvas = elementNamed('game') as HTMLCanvasElement;
const help = elementNamed('controls') as HTMLDialogElement;
const question = elementNamed('question') as HTMLDialogElement;
const host = new Host(canvas);
/** Undefined in a lone level's page. */
let campaign: Campaign | undefined;

const commands: Record<string, () => void> = {
  undo: () => host.session?.player.undo(),
  restart: () => host.session?.player.restart(),
  left: () => host.session?.player.turnView(-1),
  right: () => host.session?.player.turnView(1),
  hint: () => host.session?.toggleHint(),
  mute: () => {
    setPressed('mute', (host.tones.isMuted = !host.tones.isMuted));
  },
  record: () => {
    host.record.download();
  },
  help: () => {
    if (!help.open) help.showModal();
  },
  next: () => campaign?.next(),
  menu: () => {
    if (campaign?.menu.isOpen) campaign.menu.close();
    else campaign?.showMenu();
  },
  ask: () => {
    question.showModal();
  },
  forget: () => {
    question.close();
    campaign?.startOver();
  },
};
const keys: Partial<Record<string, string>> = {
  z: 'undo',
  backspace: 'undo',
  r: 'restart',
  h: 'hint',
  m: 'mute',
  n: 'next',
  l: 'menu',
  '?': 'help',
};

for (const button of document.querySelectorAll<HTMLElement>('[data-does]')) {
  button.addEventListener('click', ({ detail }) => {
    // After a click the keys go on playing. Someone who came by Tab keeps their place.
    if (detail > 0) canvas.focus({ preventScroll: true });
    commands[button.dataset.does ?? '']();
  });
}
addEventListener('keydown', (event) => {
  const command = keys[event.key.toLowerCase()];
  const isCovered = help.open || question.open || (campaign?.menu.isOpen && command !== 'menu');
  if (!command || isCovered || event.altKey || ((event.ctrlKey || event.metaKey) && command !== 'undo')) return;
  event.preventDefault();
  commands[command]();
});

const [name, levels] = [gameName(), pageLevels()];
if (!host.canDraw) showProblem('This game needs WebGL 2, which this browser does not have or has turned off.');
else if (levels.length === 0) showProblem('This page holds no level. Export one from Sightline.');
else if (name === undefined) void host.open(levels[0]);
else {
  campaign = new Campaign(name, levels, host);
  // For a site's own scripts.
  Object.assign(window, { sightlineGame: { open: campaign.openFile.bind(campaign) } });
  campaign.resume();
}
