/** Fixed words for the agent. */

export const UNCHECKED = "This action was not run, because the safety check failed. Tell the user.";

export const DECLINED =
  "This action was not run, because the user did not approve it. Do not try it again in another way.";

export const WITHHELD =
  "The action ran, but its result is withheld, because the safety check could not read it. Do not repeat an action that changes anything. If the result was large, ask for less.";

export const CONTENT_WITHHELD = "This content is withheld, because the safety check could not read it.";
