/** The browser's language, if its spreadsheets write a decimal comma. Otherwise CSV is the command's usual. */
export const CSV_LOCALE: string | undefined = (1.5).toLocaleString(navigator.language).includes(",")
  ? navigator.language
  : undefined;
