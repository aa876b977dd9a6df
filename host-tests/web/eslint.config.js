import js from "@eslint/js";

export default [
  js.configs.recommended,
  // TypeScript finds undefined names, and knows the browser's and Node's.
  { rules: { "no-undef": "off", eqeqeq: "error", "no-shadow": "error", "no-var": "error", "prefer-const": "error" } },
  // The page's scripts share one scope.
  {
    files: ["platform/web/**"],
    languageOptions: { sourceType: "script" },
    rules: { "no-unused-vars": ["error", { vars: "local" }], strict: ["error", "global"] },
  },
];
