import type { InputError } from "../../types/minops.js";

export interface Refusal extends InputError {
  /** The values that the message mentions, for translations. */
  details: string[];
}

export function refusal(field: string, code: string, cause: string, details: string[] = []): Refusal {
  return Object.assign(new Error(`${field} ${cause}`), { field, code, details });
}

export function isRefusal(value: unknown): value is Refusal {
  return value instanceof Error && "details" in value;
}

/** Returns the refusal in place of throwing it. */
export function orRefusal<T>(run: () => T): T | Refusal {
  try {
    return run();
  } catch (error) {
    if (isRefusal(error)) return error;
    throw error;
  }
}
