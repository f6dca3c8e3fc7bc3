/** JSON has no infinity, so the bounds of a stored figure with no interval come back as null. This restores them. */
export function reviveEstimates<Result>(stored: unknown): Result {
  return JSON.parse(JSON.stringify(stored), (key, value: unknown) => {
    if (value !== null) return value;
    return key === "low" ? -Infinity : key === "high" || key === "reached" ? Infinity : null;
  });
}
