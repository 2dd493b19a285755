/** Asks the desktop shell to move a pet. */
export interface MotionSignal {
  kind: 'motion';
}
