/** A value of `data-tone`. See tokens.css. */
export type Tone = 'neutral' | 'accent' | 'info' | 'success' | 'warning' | 'danger';
