export { type AnswerLink, linksInAnswer } from "../content/answer-links.js";
