/** The messages between a page's preload script and the shell. */
export const CHANNELS = {
  hitAreas: 'hit-areas',
  pointerMoved: 'pointer-moved',
  startDrag: 'start-drag',
  endDrag: 'end-drag',
  showMenu: 'show-menu',
  openControlCenter: 'open-control-center',
  pause: 'pause',
  notice: 'notice',
} as const;
