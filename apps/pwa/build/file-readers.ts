/**
 * The engine's entry leads to its decoder and its CSV reader, which would so join the first script that uses any
 * of the engine. In chunks of their own they load with the first file that is read.
 */
export const FILE_READERS = ['decode', 'list-file'].map((name) => ({
  name,
  test: new RegExp(`engine[\\\\/]dist[\\\\/]chunks[\\\\/]${name}\\.js$`),
  priority: 1,
  includeDependenciesRecursively: false,
}));
