// The real system that pytest has started for these tests.

import assert from "node:assert/strict";

export function setting(name: string): string {
  const value = process.env[name];
  assert(value, `${name} is not set. Run these tests with pytest.`);
  return value;
}

export const address = setting("GATEWAY");
export const operatorKey = setting("OPERATOR_KEY");
