export const MOTION_METHODS = {};
