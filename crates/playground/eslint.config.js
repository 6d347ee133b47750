export { default } from "../replay/eslint.config.js";
