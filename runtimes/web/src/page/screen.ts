import { Scene, WebGLRenderer } from 'three';
import type { Player } from '../index.js';

/** Draws a player's level on the canvas, only when something has moved. */
export class Screen {
  private readonly renderer: WebGLRenderer;
  private readonly scene = new Scene();
  private player: Player | undefined;
  private frame: number | undefined;
  private needsRefresh = false;

  /** Undefined without WebGL 2. */
  static on(canvas: HTMLCanvasElement, afterFrame: () => void): Screen | undefined {
    // Asked for here, since three.js would log an error.
    const context = canvas.getContext('webgl2', { antialias: true, alpha: false });
    return context ? new Screen(canvas, context, afterFrame) : undefined;
  }

  private constructor(
    private readonly canvas: HTMLCanvasElement,
    context: WebGL2RenderingContext,
    private readonly afterFrame: () => void,
  ) {
    this.renderer = new WebGLRenderer({ canvas, context });
    new ResizeObserver(this.refresh).observe(canvas);
    canvas.addEventListener('webglcontextrestored', this.refresh);
  }

  show(player: Player): void {
    this.player = player;
    this.scene.add(player.object);
    player.on('redraw', this.wake);
    this.refresh();
  }

  clear(): void {
    this.player = undefined;
  }

  private readonly refresh = () => {
    this.needsRefresh = true;
    this.wake();
  };

  private readonly wake = () => {
    this.frame ??= requestAnimationFrame(this.draw);
  };

  private readonly draw = () => {
    const { canvas, player, renderer } = this;
    this.frame = undefined;
    if (!player || !(player.update() || this.needsRefresh)) return;
    // More pixels than this cost a phone its frame rate, and show nothing more.
    if (this.needsRefresh)
      renderer.setDrawingBufferSize(canvas.clientWidth, canvas.clientHeight, Math.min(devicePixelRatio, 2));
    this.needsRefresh = false;
    renderer.render(this.scene, player.camera);
    this.afterFrame();
    this.wake();
  };
}
