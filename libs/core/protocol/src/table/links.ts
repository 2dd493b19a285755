export const LINK_METHODS = {};
