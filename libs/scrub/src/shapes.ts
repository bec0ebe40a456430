const SHAPES = {
  pan_shape: /\b[a-z]{5}\d{4}[a-z]\b/,
  aadhaar_shape: /\b[2-9]\d{3} ?\d{4} ?\d{4}\b/,
  gstin_shape: /\b\d\d[a-z]{5}\d{4}[a-z][a-z\d]{3}\b/,
  mobile_shape: /\b(?:91|0)?[6-9]\d{4} ?\d{5}\b/,
  email_shape: /\w@[a-z\d-]{1,63}\.[a-z]{2}/,
};

export type ShapeKind = keyof typeof SHAPES;

export function shapesIn(text: string): string[] {
  return Object.entries(SHAPES).flatMap(([kind, shape]) => (shape.test(text.toLowerCase()) ? [kind] : []));
}
