// An ESLint rule. It finds English that skips lib/language.js, also on screens that no test reaches.
import htm from "htm";

const SPOKEN = /^(alt|aria-label|detail|hint|label|placeholder|subtitle|title)$/;
const WORD = /\p{L}{2}/u;
const SENTENCE = /^[A-Z][a-z’]*:? [a-z]/;
const NEVER_TRANSLATED = /Tableside|Unsolved|SOLVER/g;
const SAYS = /^say(Count|In|With)?$/;

/** The fixed texts that an html`` template shows or speaks. */
function textsOf(template) {
  const texts = [];
  const collect = (tag, attributes, ...children) => {
    const spoken = Object.entries(attributes ?? {}).filter(([name]) => SPOKEN.test(name));
    texts.push(...children, ...spoken.map(([, value]) => value));
  };
  const strings = template.quasis.map((part) => part.value.cooked);
  texts.push(htm.call(collect, strings, ...template.expressions.map(() => "")));
  return texts.flat().filter((text) => typeof text === "string");
}

export const translatedTexts = {
  create(context) {
    const report = (node, text) => context.report({ node, message: `Put “${text.trim()}” through say().` });
    function checkString(node, text) {
      if (!SENTENCE.test(text) || SAYS.test(node.parent.callee?.name)) return;
      const forDevelopers = (outer) => /Error$/.test(outer.callee?.name);
      if (!context.sourceCode.getAncestors(node).some(forDevelopers)) report(node, text);
    }
    return {
      "TaggedTemplateExpression[tag.name=html]"(node) {
        for (const text of textsOf(node.quasi))
          if (WORD.test(text.replace(NEVER_TRANSLATED, ""))) report(node, text);
      },
      Literal: (node) => checkString(node, String(node.value)),
      TemplateLiteral: (node) => checkString(node, node.quasis.map((part) => part.value.cooked).join("{}")),
    };
  },
};
