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
  showList: 'show-list',
  stance: 'stance',
  hover: 'hover',
  pose: 'pose',
} as const;
