/** Pip at 24 by 24 pixels. A letter is a colour, and a dot lets through what is below. */
export const COLOURS = {
  o: '#f88a3d',
  r: '#cf5a2c',
  c: '#ffe3bd',
  b: '#8d4a3a',
  k: '#2b1828',
  w: '#ffffff',
  t: '#27bfae',
  p: '#ff8496',
  y: '#ffc933',
  s: '#4db8ff',
  g: '#a3abc9',
  d: '#6f7cb0',
};

/** The `_LEFT` stamps are drawn with their mirror image. */
export const STAMPS = {
  EAR_LEFT: `
    cc...
    cbcc.
    cbbcc
    cbboo
    .c...`,
  LOW_EAR_LEFT: `
    cccc.
    cbbbc
    .cbb.
    ..c..`,
  HEAD_LEFT: `
    .......oooo
    ....ooooooo
    ...ooccoooo
    ..ooooooooo
    ..ooooooooo
    .ccoooooooo
    ccccoooocck
    .ccppoocccc
    ..cccoocccc
    ....coocccc`,
  BODY_LEFT: `
    .tttt
    ooott
    ooocc
    ooccc
    ooccc
    .oocc
    bbb..`,
  SCARF_END: `
    tt
    tt`,
  TAIL: `
    .cc....
    cccr...
    corro..
    .rroor.
    ..oorro
    ...rroo`,
  ARM_LEFT: `
    .o
    oo
    bb
    bb`,
  RAISED_ARM: `
    ....bb.
    ...bppb
    ..oobb.
    oooo...`,
  HIGH_ARM: `
    ....bb.
    ...bppb
    ...bppb
    ....bb.
    ....rr.
    ...rr..
    ..rrr..
    ooor...`,
  PAW: `
    bb
    bb`,
  EYE: `
    wk
    kk
    kk`,
  HAPPY_EYE_LEFT: `
    .kk.
    k..k`,
  SHUT_EYE_LEFT: `
    k..k
    .kk.`,
  TEAR_LEFT: `
    s
    s`,
  MOUTH_LEFT: `b`,
  GRIN_LEFT: `
    k
    p`,
  FROWN_LEFT: `
    .b
    b.`,
  STAR: `
    .y.
    yyy
    .y.`,
  CLOUD: `
    ..ggg.gg..
    .ggggggggg
    gggggggggg`,
  RAIN: `s...s...s`,
  QUESTION: `
    .yy.
    y..y
    ..y.
    .y..
    ....
    .y..`,
  LAPTOP_LEFT: `
    .dddddd
    .dddddd
    .dddddw
    .dddddw
    .dddddd
    ggggggg`,
  LENS: `
    ..yyyy....
    .ywwwwy...
    ywwwkkwy..
    ywkkkkwy..
    ywkkkkwy..
    ywwkkwwy..
    .ywwwwy...
    ..yyyy.b..
    ........b.
    .....oobb.
    ...oooobb.`,
  PAGE: `
    ggggg
    gtwwg
    gwwwg
    gtwwg
    gwwwg
    ggggg`,
};
