import * as z from 'zod/mini';
import type { Json, JsonObject } from '../json';

// The Content-Security-Policy forbids the `new Function` that zod would otherwise probe for.
z.config({ jitless: true });

/** Keeps unknown keys at run time, yet has a closed type, so that a typo does not compile. */
export const openObject = z.looseObject as unknown as <Shape extends z.core.$ZodShape>(
  shape: Shape,
) => z.ZodMiniObject<Shape>;

/** Outside data has been through `readJson`, so any value in it is JSON. */
export const json = z.unknown() as z.ZodMiniType<Json>;
export const jsonObject: z.ZodMiniType<JsonObject> = z.record(z.string(), json);

export const optionalText = z.optional(z.string());
export const optionalFlag = z.optional(z.boolean());
export const filledText = z.string().check(z.regex(/\S/));
export const positiveInteger = z.int().check(z.minimum(1));
