/** For every bundle. On a busy machine the bundler would warn that its plugins were slow. */
export const checks = { bundlerTimings: false };
