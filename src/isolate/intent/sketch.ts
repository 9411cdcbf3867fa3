import { optionsOf, type Shape } from "./shape.js";

/** The shape in a fraction of its schema's tokens. */
export function sketch(shape: Shape): string {
  const form = shape.anyOf ? optionsOf(shape).map(sketch).join(" or ") : sketchOption(shape);
  return shape.description ? `${form} (${shape.description})` : form;
}

function sketchOption({
  type,
  format,
  enum: literals,
  properties,
  additionalProperties,
  items,
  prefixItems,
}: Shape): string {
  if (literals) return literals.map((literal) => JSON.stringify(literal)).join(" or ");
  if (additionalProperties) return `{any key: ${sketch(additionalProperties)}}`;
  if (items) return `[${sketch(items)}, ...]`;
  if (prefixItems) return `[${prefixItems.map(sketch).join(", ")}]`;
  if (!properties) return format === "date" ? "YYYY-MM-DD" : (format ?? type ?? "");
  return `{${Object.entries(properties)
    .map(([key, child]) => `${JSON.stringify(key)}: ${sketch(child)}`)
    .join(", ")}}`;
}
