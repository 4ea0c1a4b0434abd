/**
 * The oldest browsers that run the app. Chrome got `subgrid` at this version, Firefox `@property`, and Safari
 * WebAssembly SIMD. The build writes its syntax for these, and a test looks for features that they lack.
 */
export const OLDEST_BROWSERS = { chrome: '117', edge: '117', firefox: '128', safari: '16.4', ios: '16.4' };

export const BUILD_TARGET = Object.entries(OLDEST_BROWSERS).map(([name, version]) => name + version);
