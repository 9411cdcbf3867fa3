import { optionsOf, type Shape } from "./shape.js";

/** The shape in a fraction of its schema's tokens. */
export function describeShape(shape: Shape): string {
  const form = shape.anyOf ? optionsOf(shape).map(describeShape).join(" or ") : describeOption(shape);
  return shape.description ? `${form} (${shape.description})` : form;
}

function describeOption({
  type,
  format,
  enum: literals,
  properties,
  additionalProperties,
  items,
  prefixItems,
}: Shape): string {
  if (literals) return literals.map((literal) => JSON.stringify(literal)).join(" or ");
  if (additionalProperties) return `{any key: ${describeShape(additionalProperties)}}`;
  if (items) return `[${describeShape(items)}, ...]`;
  if (prefixItems) return `[${prefixItems.map(describeShape).join(", ")}]`;
  if (!properties) return format === "date" ? "YYYY-MM-DD" : (format ?? type ?? "");
  return `{${Object.entries(properties)
    .map(([key, child]) => `${JSON.stringify(key)}: ${describeShape(child)}`)
    .join(", ")}}`;
}
