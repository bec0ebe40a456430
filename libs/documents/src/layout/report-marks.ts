// What the Supreme Court Reports print around a judgment, for every reader that must tell it from the text.

/** The series' name, as a left page has it. */
export const SERIES = /(?:Digital\s)?Supreme\sCourt\sReports?(?::\sDigital)?/i;
/** A volume, as every head has it: "[2023] 4 S.C.R.". */
export const VOLUME = /\[\d{4}\]\s(?:\d{1,2}\s|SUPPL?\.?\s){0,2}S\.C\.R\.?/;
/** The margin's letter, at either end of a line. */
export const MARGIN_LETTER = /^([A-H])(?:\s+|$)|(?<=\S)\s+([A-H])$/;
