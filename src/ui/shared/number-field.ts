/** What was typed in a number field, brought within the field's bounds and shown there. If it is no number, `before`. */
export function wholeNumberIn(field: HTMLInputElement, before: number): number {
  const typed = Math.round(field.valueAsNumber);
  field.valueAsNumber = Number.isNaN(typed) ? before : Math.max(Number(field.min), Math.min(Number(field.max), typed));
  return field.valueAsNumber;
}
