import { z } from "zod";

export function inches(meaning: string): z.ZodNumber {
  return z.number().min(0).max(120).describe(`${meaning}, in inches`);
}

export function whole(meaning: string, min = 0, max = 10): z.ZodNumber {
  return z.number().int().min(min).max(max).describe(meaning);
}

export function share(meaning: string): z.ZodNumber {
  return z.number().min(0).max(1).describe(`${meaning}, from 0 to 1`);
}

export function points(meaning: string): z.ZodNumber {
  return whole(meaning, 0, 100_000);
}

export function yesNo(meaning: string): z.ZodBoolean {
  return z.boolean().describe(meaning);
}
