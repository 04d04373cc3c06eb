export default {
  printWidth: 110,
  // htm drops whitespace around line breaks, so reflowing a template would change its text.
  embeddedLanguageFormatting: "off",
};
